// Where an incoming game and one of the history may be the same, or disagree, the user decides.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Check } from "../../ui/controls.jsx";
import { counted } from "../../ui/text.js";
import { differenceWords } from "../archive/ask.jsx";
import { NightDetail, nameWords, VersionDetail } from "./versions.jsx";

/** @import { Decisions, Keep, Question } from "../../wasm/history.js" */

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;
const MOST_NAMED = 3;

/**
 * @param {object} props
 * @param {import("../../wasm/history.js").MergePreview} props.preview
 * @param {string} props.noun what the games came in
 * @param {Decisions} props.decisions
 * @param {(decisions: Decisions) => void} props.onDecide
 */
export function Questions({ preview, noun, decisions, onDecide }) {
  const { questions, questionCount, inQuestion } = preview;
  const [count, setCount] = useState(FIRST_SHOWN);
  if (questionCount === 0) return null;
  const each = new Map(decisions.each);
  /** @param {Question} question */
  const choiceFor = ({ number, ticked }) =>
    each.get(number) ?? (ticked ? null : decisions.unticked) ?? decisions.all ?? ticked;
  return (
    <section class="questions">
      <h4>{`${counted(inQuestion, "game")} to decide`}</h4>
      {questions.some(hasChoice) && <p class="muted">A version of yours that is replaced goes to Recently deleted.</p>}
      {questionCount > 1 && <AllAtOnce preview={preview} noun={noun} decisions={decisions} onDecide={onDecide} />}
      {questions.slice(0, count).map((question) => (
        <OneQuestion
          key={question.number}
          question={question}
          noun={noun}
          choice={choiceFor(question)}
          onChoose={(choice) => onDecide({ ...decisions, each: [...each.set(question.number, choice)] })}
        />
      ))}
      {count < questions.length ? (
        <Button
          onClick={() => setCount(count + MORE_SHOWN)}
        >{`Show more (${(questionCount - count).toLocaleString("en")})`}</Button>
      ) : (
        questionCount > questions.length && (
          <p class="muted">{`${counted(questionCount - questions.length, "more question")} can be answered only all together.`}</p>
        )
      )}
    </section>
  );
}

/**
 * Whether it matters which side is kept.
 * @param {Question} question
 */
const hasChoice = ({ differences }) => differences.length > 0;

/**
 * One tap for every question. Where only some came ticked it spares those, or "keep both" would double their nights.
 * @param {Parameters<typeof Questions>[0]} props
 */
function AllAtOnce({ preview: { questions, questionCount, unticked }, noun, decisions, onDecide }) {
  const [withTicked, setWithTicked] = useState(false);
  const ticked = questionCount - unticked;
  const isMixed = unticked > 0 && ticked > 0;
  const chosen = decisions.unticked ?? decisions.all;
  /** @type {(keep: Keep, withTicked: boolean) => void} */
  function answer(keep, withTicked) {
    if (withTicked || !isMixed) return onDecide({ all: keep, each: [] });
    const spared = new Set(questions.filter(({ ticked }) => ticked).map(({ number }) => number));
    onDecide({ all: null, unticked: keep, each: decisions.each.filter(([number]) => spared.has(number)) });
  }
  /** @type {[Keep, string][]} */
  const answers = [
    ["mine", "Keep all mine"],
    ...(questions.some(hasChoice) ? [/** @type {[Keep, string]} */ (["theirs", `Take all the ${noun}’s`])] : []),
    ["both", "Keep both of each"],
  ];
  return (
    <>
      <div class="row">
        {answers.map(([keep, text]) => (
          <Button
            key={keep}
            aria-pressed={chosen === keep && decisions.each.length === 0}
            onClick={() => answer(keep, withTicked)}
          >
            {text}
          </Button>
        ))}
      </div>
      {isMixed && (
        <Check
          label={`Also for the ${counted(ticked, "question")} that came ticked`}
          checked={withTicked}
          onToggle={(isOn) => {
            setWithTicked(isOn);
            if (chosen) answer(chosen, isOn);
          }}
        />
      )}
    </>
  );
}

/** @param {{ question: Question, noun: string, choice: Keep | null, onChoose: (choice: Keep) => void }} props */
function OneQuestion({ question, noun, choice, onChoose }) {
  const { number, isOneGame, count, mine, theirs, atStake, differences } = question;
  const { legend, labels } = questionWords(question, noun);
  /** @type {Keep[]} */
  const options = hasChoice(question) ? ["mine", "theirs", "both"] : ["mine", "both"];
  const chosen = choice === "theirs" && !hasChoice(question) ? "mine" : choice;
  const withBalls = differences.includes("score");
  const versions = { mine, theirs, both: [] };
  return (
    <fieldset>
      <legend>{legend}</legend>
      {!isOneGame && (
        <dl>
          <dt>Mine</dt>
          <dd>
            <NightDetail versions={mine} withBalls={withBalls} unlisted={count - theirs.length} />
          </dd>
          <dt>{`The ${noun}’s`}</dt>
          <dd>
            <NightDetail versions={theirs} withBalls={withBalls} unlisted={count - theirs.length} />
          </dd>
        </dl>
      )}
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={`question-${number}`}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          <div>
            <b>{labels[option]}</b>
            {option === "theirs" && atStake.length > 0 && (
              <span class="version">
                <small>{`In place of ${atStake.join(", ")}`}</small>
              </span>
            )}
            {isOneGame &&
              versions[option].map((version, index) => (
                <VersionDetail key={index} version={version} differences={differences} />
              ))}
          </div>
        </label>
      ))}
    </fieldset>
  );
}

/**
 * @param {Question} question
 * @param {string} noun
 * @returns {{ legend: string, labels: Record<Keep, string> }}
 */
function questionWords({ isOneGame, count, further, theirs, differences }, noun) {
  const lines = theirs.flatMap(({ bowlers }) => bowlers);
  const everyone = [...new Set(lines.map(nameWords))];
  const names = everyone.length > MOST_NAMED ? `${everyone[0]} and others` : everyone.join(", ");
  const both = count > 1 ? "Other games: keep both" : "Two games: keep both";
  if (isOneGame) {
    const legend = `${names}${names ? ": not" : "Not"} the same ${differenceWords(differences)}`;
    return { legend, labels: { mine: "Keep mine", theirs: `Take the ${noun}’s`, both } };
  }
  const isNight = everyone.length === 1 && new Set(theirs.map(({ occasion }) => occasion.date)).size === 1;
  const what = count === 1 ? "game" : isNight ? "night" : "games";
  const more = further > 0 ? `, and add ${counted(further, "game")}` : "";
  return {
    legend: `${names}: ${what === "games" ? "are these" : "is this"} the same ${what}?`,
    labels: {
      mine: `The same ${what}: keep mine${more}`,
      theirs: `The same ${what}: take the ${noun}’s ${differenceWords(differences)}${more}`,
      both,
    },
  };
}
