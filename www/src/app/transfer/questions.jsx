// Where an incoming game and one of the history may be the same, or disagree, the user decides.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { counted } from "../../ui/text.js";
import { differenceWords } from "../common/doubt.jsx";
import { NightDetail, nameWords, VersionDetail } from "./versions.jsx";

/** @import { Decisions, Keep, Question } from "../../wasm/history.js" */

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

/**
 * @param {object} props
 * @param {import("../../wasm/history.js").MergePreview} props.preview
 * @param {string} props.noun what the games came in
 * @param {Decisions} props.decisions
 * @param {(decisions: Decisions) => void} props.onDecide
 */
export function Questions({ preview: { questions, questionCount, inQuestion }, noun, decisions, onDecide }) {
  const [count, setCount] = useState(FIRST_SHOWN);
  if (questionCount === 0) return null;
  const hasNews = questions.some((question) => question.hasNews);
  const each = new Map(decisions.each);
  /** @type {[Keep, string][]} */
  const forAll = [
    ["mine", "Keep all mine"],
    ...(hasNews ? [/** @type {[Keep, string]} */ (["theirs", `Take all the ${noun}’s`])] : []),
    ["both", "Keep both of each"],
  ];
  return (
    <section class="questions">
      <h4>{`${counted(inQuestion, "game")} to decide`}</h4>
      {hasNews && <p class="muted">A version of yours that is replaced goes to Recently deleted.</p>}
      {questionCount > 1 && (
        <div class="row">
          {forAll.map(([all, text]) => (
            <Button
              key={all}
              aria-pressed={decisions.all === all && each.size === 0}
              onClick={() => onDecide({ all, each: [] })}
            >
              {text}
            </Button>
          ))}
        </div>
      )}
      {questions.slice(0, count).map((question) => (
        <OneQuestion
          key={question.number}
          question={question}
          noun={noun}
          choice={each.get(question.number) ?? decisions.all ?? question.usual}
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

/** @param {{ question: Question, noun: string, choice: Keep, onChoose: (choice: Keep) => void }} props */
function OneQuestion({ question, noun, choice, onChoose }) {
  const { number, isOneGame, count, mine, theirs, differences, hasNews } = question;
  const { legend, labels } = questionWords(question, noun);
  /** @type {[Keep, typeof mine][]} */
  const options = hasNews
    ? [
        ["mine", mine],
        ["theirs", theirs],
        ["both", []],
      ]
    : [
        ["mine", mine],
        ["both", theirs],
      ];
  const chosen = choice === "theirs" && !hasNews ? "mine" : choice;
  return (
    <fieldset>
      <legend>{legend}</legend>
      {options.map(([option, versions]) => (
        <label key={option}>
          <input
            type="radio"
            name={`question-${number}`}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          <div>
            <b>{labels[option]}</b>
            {isOneGame ? (
              versions.map((version, index) => (
                <VersionDetail key={index} version={version} differences={differences} />
              ))
            ) : (
              <NightDetail
                versions={versions}
                withBalls={differences.includes("score")}
                unlisted={count - theirs.length}
              />
            )}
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
function questionWords({ isOneGame, count, theirs, differences }, noun) {
  const names = [...new Set(theirs.flatMap(({ bowlers }) => bowlers.map(nameWords)))].join(", ");
  const both = count > 1 ? "Other games: keep both" : "Two games: keep both";
  if (isOneGame || differences.includes("score")) {
    const legend = `${names}: not the same ${differenceWords(differences)}`;
    return { legend, labels: { mine: "Keep mine", theirs: `Take the ${noun}’s`, both } };
  }
  const [these, same] = count > 1 ? ["are these games", "The same games"] : ["is this a game", "The same game"];
  return {
    legend: `${names}: ${these} that you have?`,
    labels: {
      mine: `${same}: keep mine`,
      theirs: `${same}: take the ${noun}’s ${differenceWords(differences)}`.trim(),
      both,
    },
  };
}
