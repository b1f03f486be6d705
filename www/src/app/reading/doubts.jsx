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
function lossWords({ skipped, code, message, count }) {
  const isOfOneGame = !["unsure", "unknown-format", "not-bowled", "too-large"].includes(code);
  if (!skipped || !isOfOneGame || message.includes("left out")) return "";
  return count === 1 ? " That is left out." : " Those are left out.";
}

/**
 * Each doubt, with the rows that it concerns and a button for either answer.
 * @param {{ causes: Cause[], unit: Unit, answers: Answers, onAnswer: (changes: Answers) => void }} props
 */
export function Questions({ causes, unit, answers, onAnswer }) {
  /** @type {(cause: Cause, isTaken: boolean) => void} */
  function settle({ id, columns }, isTaken) {
    const roles = Object.fromEntries(columns.map((letter) => [letter, /** @type {const} */ ("score")]));
    if (columns.length > 0 && isTaken) onAnswer({ columns: { ...answers.columns, ...roles } });
    else onAnswer({ doubts: { ...answers.doubts, [id]: isTaken } });
  }
  return causes.filter(isQuestion).map((cause) => {
    const answer = answers.doubts?.[cause.id];
    const [take, leave] = choiceWords(cause);
    return (
      <fieldset key={cause.id} class={answer === undefined ? "reader-question open" : "reader-question"}>
        <legend>
          {sentence(cause.message)}
          {cause.count > 1 && ` Your answer also settles ${(cause.count - 1).toLocaleString("en")} more like it.`}
        </legend>
        <ConcernedRows rows={cause.rows} unit={unit} />
        <div class="row">
          <Button aria-pressed={answer === true} onClick={() => settle(cause, true)}>
            {take}
          </Button>
          <Button aria-pressed={answer === false} onClick={() => settle(cause, false)}>
            {leave}
          </Button>
        </div>
      </fieldset>
    );
  });
}

/** @param {Cause} cause */
function choiceWords({ doubt, games, columns }) {
  const [these, them] = games === 1 ? ["this game", "it"] : [`these ${counted(games, "game")}`, "them"];
  if (doubt === "names") return ["Use that name", "No name"];
  if (doubt === "dates") return ["Use that date", "No date"];
  if (doubt === "games") return [`Keep ${these}`, `Leave ${them} out`];
  return [`Read ${columns.length > 4 ? "these columns" : columns.join(", ")} as scores`, "Leave them out"];
}

/** @param {{ rows: Cause["rows"], unit: Unit }} props */
function ConcernedRows({ rows, unit }) {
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
