// Where an incoming game and one of the history may be the same, or disagree, the user decides.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { counted } from "../../ui/text.js";
import { daysKept } from "../../wasm/history.js";
import { nameWords, VersionDetail } from "./versions.jsx";

/** @import { Choices } from "../../wasm/history.js" */
/** @import { Choice } from "../../wasm/history.js" */
/** @import { Difference } from "../../wasm/history.js" */
/** @import { Question } from "../../wasm/history.js" */

/** @type {Record<Difference, string>} */
const DIFFERENCES = {
  score: "score",
  name: "name",
  average: "average",
  team: "team",
  target: "target",
  bowlers: "bowlers",
  rules: "rules",
  date: "date",
  tags: "tags",
  note: "note",
  terms: "league terms",
};
const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

/**
 * @param {object} props
 * @param {import("../../wasm/history.js").MergePreview} props.preview
 * @param {string} props.noun what the games came in
 * @param {Choices} props.answers
 * @param {(answers: Choices) => void} props.onAnswer
 */
export function Questions({ preview: { questions, questionCount, inQuestion }, noun, answers, onAnswer }) {
  const [count, setCount] = useState(FIRST_SHOWN);
  if (questionCount === 0) return null;
  const each = new Map(answers.each);
  /** @type {[Choice, string][]} */
  const forAll = [
    ["mine", "Keep all mine"],
    ["theirs", `Take all the ${noun}’s`],
    ["both", "Keep both of each"],
  ];
  return (
    <section class="questions">
      <h4>{`${counted(inQuestion, "game")} to decide`}</h4>
      <p class="muted">A version that you turn down stays in Recently deleted for {daysKept()} days.</p>
      {questionCount > 1 && (
        <div class="row">
          {forAll.map(([all, text]) => (
            <Button
              key={all}
              aria-pressed={answers.all === all && each.size === 0}
              onClick={() => onAnswer({ all, each: [] })}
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
          choice={each.get(question.number) ?? answers.all ?? question.usual}
          onChoose={(choice) => onAnswer({ ...answers, each: [...each.set(question.number, choice)] })}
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

/** @param {{ question: Question, noun: string, choice: Choice, onChoose: (choice: Choice) => void }} props */
function OneQuestion({ question: { number, mine, theirs, differences }, noun, choice, onChoose }) {
  const isConflict = differences.length > 0;
  const names = theirs.bowlers.map(nameWords).join(", ");
  const what = new Intl.ListFormat("en-GB").format(differences.map((difference) => DIFFERENCES[difference]));
  /** @type {[Choice, string, typeof mine][]} */
  const options = [
    ["mine", isConflict ? "Keep mine" : "The same game: leave mine as it is", mine],
    ["theirs", isConflict ? `Take the ${noun}’s` : `The same game: fill mine in from the ${noun}`, [theirs]],
    ["both", "Two games: keep both", []],
  ];
  return (
    <fieldset>
      <legend>{isConflict ? `${names}: not the same ${what}` : `${names}: is this a game that you have?`}</legend>
      {options.map(([option, text, versions]) => (
        <label key={option}>
          <input
            type="radio"
            name={`question-${number}`}
            checked={option === choice}
            onChange={() => onChoose(option)}
          />
          <div>
            <b>{text}</b>
            {versions.map((version, index) => (
              <VersionDetail key={index} version={version} differences={differences} />
            ))}
          </div>
        </label>
      ))}
    </fieldset>
  );
}
