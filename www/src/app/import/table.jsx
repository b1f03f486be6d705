// A file's first rows, with a role over each column and a tick beside each row.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Check, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";
import { isQuestion } from "../reading/reading.js";

/** @import { Cause, PreviewColumn, PreviewRow, Role } from "../../wasm/files.js" */
/** @import { Reading } from "../reading/reading.js" */

/** @type {Record<Role, string>} */
const ROLE_NAMES = {
  bowler: "Bowler",
  date: "Date",
  score: "Score",
  notation: "All balls",
  balls: "Frame",
  tag: "Tag",
  note: "Note",
  absent: "Absent?",
  present: "Bowled?",
  ignore: "Ignore",
};
const ROLES = /** @type {[Role, string][]} */ (Object.entries(ROLE_NAMES));
const LATER_ROWS = 50;
const MARKS = { "in doubt": "?", "has a problem": "!" };

/** @typedef {keyof typeof MARKS} Mark */

/**
 * @typedef {object} Ticks
 * @property {"Line" | "Row"} unit
 * @property {number[]} unticked lines
 * @property {(line: number, isTicked: boolean) => void} onTick
 */

/**
 * @param {object} props
 * @param {Reading} props.reading
 * @param {PreviewColumn[]} props.recognised the columns before any was changed
 * @param {(letter: string, role: Role) => void} props.onRole
 * @param {Ticks} props.ticks
 * @param {Record<string, boolean> | undefined} props.answered the doubts that have an answer
 */
export function RowsTable({ reading, recognised, onRole, ticks, answered }) {
  const { columns, rows, consulted, causes } = reading;
  const marks = useMemo(() => marksOf(causes, answered), [causes, answered]);
  const areRead = columns.map(({ letter, role }) => role !== "ignore" || consulted.includes(letter));
  const firstHeading = rows.find(({ heading }) => heading)?.line ?? 0;
  // The reader finds a frame's column by itself, so that role can only be given back.
  const rolesOf = (/** @type {number} */ index) =>
    ROLES.filter(([role]) => role !== "balls" || [recognised, columns].some((them) => them[index]?.role === role));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="file-rows" aria-label="The first rows" tabIndex={0}>
        <table>
          {columns.length > 0 && (
            <thead>
              <tr>
                <th scope="col">{ticks.unit}</th>
                {columns.map(({ letter, heading, role }, index) => (
                  <th key={letter} scope="col" class={areRead[index] ? undefined : "ignored"}>
                    <small>{letter}</small>
                    <Select
                      aria-label={`Column ${letter}${heading && `, ${heading}`}`}
                      options={rolesOf(index).map(([it, name]) => [
                        it,
                        it === "ignore" && consulted.includes(letter) ? "Used" : name,
                      ])}
                      value={role}
                      onPick={(role) => onRole(letter, role)}
                    />
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row) => (
              <Row
                key={row.line}
                row={row}
                areRead={areRead}
                isTitle={row.line < firstHeading}
                mark={marks.get(row.line)}
                ticks={ticks}
              />
            ))}
          </tbody>
        </table>
      </section>
      <LaterRows reading={reading} marks={marks} ticks={ticks} />
    </>
  );
}

/**
 * The mark of each line that a problem or an open question concerns.
 * @param {Cause[]} causes
 * @param {Record<string, boolean>} answered
 */
function marksOf(causes, answered = {}) {
  /** @type {Map<number, Mark>} */
  const marks = new Map();
  for (const cause of causes.filter(({ id }) => !(id in answered))) {
    for (const line of cause.lines)
      if (!marks.has(line)) marks.set(line, isQuestion(cause) ? "in doubt" : "has a problem");
  }
  return marks;
}

/** @param {{ row: PreviewRow, areRead: boolean[], isTitle: boolean, mark: Mark | undefined, ticks: Ticks }} props `areRead` is by column */
function Row({ row: { line, cells, heading }, areRead, isTitle, mark, ticks: { unit, unticked, onTick } }) {
  const isTicked = !unticked.includes(line);
  const width = Math.max(areRead.length, cells.findLastIndex(Boolean) + 1);
  return (
    <tr class={heading ? "headings" : !isTicked ? "unticked" : mark ? "marked" : undefined}>
      <th scope="row">
        {heading ? (
          <span>{line}</span>
        ) : (
          <label>
            <input
              type="checkbox"
              aria-label={`${unit} ${line}${mark ? `, ${mark}` : ""}`}
              checked={isTicked}
              onChange={(event) => onTick(line, event.currentTarget.checked)}
            />
            {line}
            {mark && <b aria-hidden="true">{MARKS[mark]}</b>}
          </label>
        )}
      </th>
      {areRead.length > 0 && !isTitle ? (
        Array.from({ length: width }, (_, index) => (
          <td key={index} class={areRead[index] ? undefined : "ignored"}>
            {isolated(cells[index] ?? "")}
          </td>
        ))
      ) : (
        <td class="whole" colSpan={areRead.length || 1}>
          {cells.filter(Boolean).map(isolated).join(" · ")}
        </td>
      )}
    </tr>
  );
}

/**
 * The rows past the table that give games or have a mark, so that any of them can be unticked.
 * @param {{ reading: Reading, marks: Map<number, Mark>, ticks: Ticks }} props
 */
function LaterRows({ reading: { rows, games, gameLines }, marks, ticks: { unit, unticked, onTick } }) {
  const [count, setCount] = useState(0);
  const last = rows.at(-1)?.line ?? 0;
  const lines = [...new Set([...gameLines, ...marks.keys(), ...unticked])]
    .filter((line) => line > last)
    .sort((a, b) => a - b);
  if (lines.length === 0) return null;
  const wordsOf = (/** @type {number} */ line) => {
    const own = games.slice(gameLines.indexOf(line), gameLines.lastIndexOf(line) + 1);
    const nameOf = (/** @type {number} */ at) => (own[at]?.bowler === own[at - 1]?.bowler ? "" : own[at]?.bowler);
    const words = own.map(({ score }, at) => `${isolated(nameOf(at) ?? "")} ${score}`.trim());
    return unticked.includes(line) ? "left out" : [...words, marks.get(line)].filter(Boolean).join(", ");
  };
  return (
    <div class="later-rows">
      {lines.slice(0, count).map((line) => (
        <Check
          key={line}
          label={`${unit} ${line}: ${wordsOf(line)}`}
          checked={!unticked.includes(line)}
          onToggle={(isTicked) => onTick(line, isTicked)}
        />
      ))}
      {count < lines.length && (
        <Button onClick={() => setCount(2 * count + LATER_ROWS)}>
          {`Show later ${unit.toLowerCase()}s (${(lines.length - count).toLocaleString("en")})`}
        </Button>
      )}
    </div>
  );
}
