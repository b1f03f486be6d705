// What the reader could not read, and what it asks.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { sentence, withoutDirection } from "../../ui/text.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Problem } from "../../package/files.d.ts" */
/** @import { DateOrder } from "./reading.js" */

const FIRST_SHOWN = 5;
const MORE_SHOWN = 100;

/** @param {Problem} problem */
const isQuietlySkipped = ({ skipped, message }) => skipped && !message.includes("left out");

/**
 * @param {object} props
 * @param {Problem[]} props.problems
 * @param {"Line" | "Row" | null} props.unit what a line is called; null if there is only one
 * @param {boolean} props.isPartial whether the other lines go ahead, so that a bad one is left out
 * @param {(problem: Problem) => ComponentChildren} [props.quote] shows the place
 */
export function Problems({ problems, unit, isPartial, quote }) {
  const [count, setCount] = useState(FIRST_SHOWN);
  if (problems.length === 0) return null;
  const rest = problems.length - count;
  return (
    <div class="mistake problems">
      <ul>
        {problems.slice(0, count).map((problem, index) => (
          <li key={index}>
            {unit && !(problem.code === "unknown-format" && problem.line === 1) ? (
              <>
                <b>{`${unit} ${problem.line}${isPartial && isQuietlySkipped(problem) ? ", left out" : ""}: `}</b>
                {`${withoutDirection(problem.message)}.`}
              </>
            ) : (
              sentence(problem.message)
            )}
            {quote?.(problem)}
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <Button onClick={() => setCount(count + MORE_SHOWN)}>{`Show more (${rest.toLocaleString("en")})`}</Button>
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
    <fieldset class="date-order">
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
