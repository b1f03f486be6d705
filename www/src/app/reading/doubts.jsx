// What the reader could not read, and what it asks. Each cause is told once.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { counted, isolated, sentence, withoutDirection } from "../../ui/text.js";
import { isQuestion } from "./reading.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Cause } from "../../wasm/files.js" */
/** @import { Answers, DateOrder } from "./answers.js" */

/** @typedef {"Line" | "Row"} Unit */

const FIRST_SHOWN = 5;
const LINES_NAMED = 12;
const MORE_SHOWN = 100;

/**
 * @param {object} props
 * @param {Cause[]} props.causes
 * @param {Unit | null} props.unit what a line is called; null if there is only one
 * @param {boolean} props.isPartial whether the other games go ahead, so that a bad one is left out
 * @param {(cause: Cause) => ComponentChildren} [props.quote] shows the place
 */
export function Problems({ causes, unit, isPartial, quote }) {
  const [count, setCount] = useState(FIRST_SHOWN);
  const problems = causes.filter((cause) => !isQuestion(cause));
  if (problems.length === 0) return null;
  return (
    <div class="mistake problems">
      <ul>
        {problems.slice(0, count).map((cause) => (
          <li key={cause.id}>
            {unit && cause.lines.length > 0 ? (
              <>
                <b>{`${placeWords(cause, unit)}: `}</b>
                {`${withoutDirection(cause.message)}.`}
              </>
            ) : (
              sentence(cause.message)
            )}
            {isPartial && lossWords(cause)}
            {quote?.(cause)}
            {unit && cause.count > 1 && <ConcernedRows cause={cause} unit={unit} />}
          </li>
        ))}
      </ul>
      {problems.length > count && (
        <Button onClick={() => setCount(count + MORE_SHOWN)}>{`Show more (${problems.length - count})`}</Button>
      )}
    </div>
  );
}

/** @type {(cause: Cause, unit: Unit) => string} */
const placeWords = ({ lines: [first], count }, unit) =>
  `${unit} ${first}${count > 1 ? ` and ${(count - 1).toLocaleString("en")} more like it` : ""}`;

/**
 * A fault in a game's cell or marks costs that game, and not the others of its row.
 * @param {Cause} cause
 */
function lossWords({ skipped, code, count }) {
  const isOfOneGame = !["unsure", "unknown-format", "not-bowled", "too-large"].includes(code);
  if (!skipped || !isOfOneGame) return "";
  return count === 1 ? " That is left out." : " Those are left out.";
}

/**
 * Each doubt, with the rows that it concerns and a button for either answer.
 * @param {{ causes: Cause[], unit: Unit, answers: Answers, onAnswer: (changes: Answers) => void }} props
 */
export function Questions({ causes, unit, answers, onAnswer }) {
  const [count, setCount] = useState(FIRST_SHOWN);
  const questions = causes.filter(isQuestion);
  const open = questions.filter(({ id }) => answers.doubts?.[id] === undefined);
  // Each answer makes room for another question.
  const later = open.slice(count);
  /** @type {(causes: Cause[], isTaken: boolean) => void} */
  function settle(causes, isTaken) {
    const letters = isTaken ? causes.flatMap(({ columns }) => columns) : [];
    const roles = Object.fromEntries(letters.map((letter) => [letter, /** @type {const} */ ("score")]));
    if (letters.length > 0) onAnswer({ columns: { ...answers.columns, ...roles } });
    else onAnswer({ doubts: { ...answers.doubts, ...Object.fromEntries(causes.map(({ id }) => [id, isTaken])) } });
  }
  return (
    <>
      {questions
        .filter((cause) => !later.includes(cause))
        .map((cause) => (
          <Question
            key={cause.id}
            cause={cause}
            unit={unit}
            answer={answers.doubts?.[cause.id]}
            alike={open.filter(({ kind }) => kind === cause.kind)}
            onSettle={settle}
          />
        ))}
      {later.length > 0 && (
        <Button onClick={() => setCount(count + MORE_SHOWN)}>{`Show more questions (${later.length})`}</Button>
      )}
    </>
  );
}

/**
 * @param {object} props
 * @param {Cause} props.cause
 * @param {Unit} props.unit
 * @param {boolean | undefined} props.answer
 * @param {Cause[]} props.alike the open questions of its kind
 * @param {(causes: Cause[], isTaken: boolean) => void} props.onSettle
 */
function Question({ cause, unit, answer, alike, onSettle }) {
  const [take, leave] = choiceWords(cause);
  return (
    <fieldset class={answer === undefined ? "reader-question open" : "reader-question"}>
      <legend>
        {sentence(cause.message)}
        {cause.count > 1 && ` Your answer also settles ${(cause.count - 1).toLocaleString("en")} more like it.`}
      </legend>
      <ConcernedRows cause={cause} unit={unit} />
      <div class="row">
        <Button aria-pressed={answer === true} onClick={() => onSettle([cause], true)}>
          {take}
        </Button>
        <Button aria-pressed={answer === false} onClick={() => onSettle([cause], false)}>
          {leave}
        </Button>
        {answer !== undefined && alike.length > 1 && (
          <Button onClick={() => onSettle(alike, answer)}>{`Answer the ${alike.length} like it the same way`}</Button>
        )}
      </div>
    </fieldset>
  );
}

/** @param {Cause} cause */
function choiceWords({ kind, doubt, games, columns }) {
  const [these, them] = games === 1 ? ["this game", "it"] : [`these ${counted(games, "game")}`, "them"];
  if (kind === "sheet") return ["Read it all the same", "Leave it out"];
  if (kind === "noTap") return ["No-tap", "Not no-tap"];
  if (doubt === "names") return ["Use that name", "No name"];
  if (doubt === "dates") return ["Use that date", "No date"];
  if (doubt === "games") return [`Keep ${these}`, `Leave ${them} out`];
  return [`Read ${columns.length > 4 ? "these columns" : columns.join(", ")} as scores`, "Leave them out"];
}

/** @param {{ cause: Cause, unit: Unit }} props */
function ConcernedRows({ cause: { rows, lines }, unit }) {
  const others = lines.slice(rows.length);
  const unnamed = others.length - LINES_NAMED;
  const rest = unnamed > 0 ? ` and ${unnamed.toLocaleString("en")} more` : "";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="concerned" tabIndex={0}>
      <table>
        <tbody>
          {rows.map(({ line, cells, heading }) => (
            <tr key={line} class={heading ? "headings" : undefined}>
              <th scope="row">{`${unit} ${line}`}</th>
              {cells.map((cell, index) => (
                <td key={index}>{isolated(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {others.length > 0 && (
        <p class="muted">{`Also ${unit.toLowerCase()}${others.length > 1 ? "s" : ""} ${others.slice(0, LINES_NAMED).join(", ")}${rest}.`}</p>
      )}
    </div>
  );
}

/** @type {[DateOrder, string][]} */
const ORDERS = [
  ["dmy", "Day first: 1 February"],
  ["mdy", "Month first: January 2"],
  ["none", "Leave them undated"],
];

/** @param {{ doubt: string, value: DateOrder | undefined, onPick: (order: DateOrder) => void }} props */
export function DateOrderQuestion({ doubt, value, onPick }) {
  return (
    <fieldset class={value ? "reader-question" : "reader-question open"}>
      <legend>What would 1/2/2026 mean here?</legend>
      <p class="muted">{sentence(doubt)}</p>
      <div class="row">
        {ORDERS.map(([order, text]) => (
          <Button key={order} aria-pressed={order === value} onClick={() => onPick(order)}>
            {text}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
