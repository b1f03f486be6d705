// A file's first rows, with a role over each column and a tick beside each row.

import { useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Check, Select } from "../../ui/controls.jsx";
import { isolated } from "../../ui/text.js";

/** @import { PreviewColumn, PreviewRow, Role } from "../../wasm/files.js" */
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
 */
export function RowsTable({ reading, recognised, onRole, ticks }) {
  const { columns, rows, rulesColumn, linesInDoubt } = reading;
  const areRead = columns.map(({ letter, role }) => role !== "ignore" || letter === rulesColumn);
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
                      options={letter === rulesColumn ? [[role, "Rules"]] : rolesOf(index)}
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
                isInDoubt={linesInDoubt.includes(row.line)}
                ticks={ticks}
              />
            ))}
          </tbody>
        </table>
      </section>
      <LaterRows reading={reading} ticks={ticks} />
    </>
  );
}

/** @param {{ row: PreviewRow, areRead: boolean[], isTitle: boolean, isInDoubt: boolean, ticks: Ticks }} props `areRead` is by column */
function Row({ row: { line, cells, heading }, areRead, isTitle, isInDoubt, ticks: { unit, unticked, onTick } }) {
  const isTicked = !unticked.includes(line);
  const width = Math.max(areRead.length, cells.findLastIndex(Boolean) + 1);
  return (
    <tr class={heading ? "headings" : !isTicked ? "unticked" : isInDoubt ? "in-doubt" : undefined}>
      <th scope="row">
        {heading ? (
          <span>{line}</span>
        ) : (
          <label>
            <input
              type="checkbox"
              aria-label={`${unit} ${line}`}
              checked={isTicked}
              onChange={(event) => onTick(line, event.currentTarget.checked)}
            />
            {line}
            {isInDoubt && <b title="In doubt">?</b>}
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
 * The rows past the table that give games, so that any of them can be unticked.
 * @param {{ reading: Reading, ticks: Ticks }} props
 */
function LaterRows({ reading: { rows, games, gameLines }, ticks: { unit, unticked, onTick } }) {
  const [count, setCount] = useState(0);
  const last = rows.at(-1)?.line ?? 0;
  const lines = [...new Set([...gameLines, ...unticked])].filter((line) => line > last).sort((a, b) => a - b);
  if (lines.length === 0) return null;
  const wordsOf = (/** @type {number} */ line) => {
    const own = games.slice(gameLines.indexOf(line), gameLines.lastIndexOf(line) + 1);
    const nameOf = (/** @type {number} */ at) => (own[at]?.bowler === own[at - 1]?.bowler ? "" : own[at]?.bowler);
    const words = own.map(({ score }, at) => `${isolated(nameOf(at) ?? "")} ${score}`.trim());
    return unticked.includes(line) ? "left out" : words.join(", ");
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
