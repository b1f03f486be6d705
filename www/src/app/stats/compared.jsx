// Tags or bowlers side by side, in a table that ranks them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { counted, isolated } from "../../ui/text.js";
import { Table } from "./table.jsx";
import { grouped, percent, tenths } from "./words.js";

/** @import { Rate } from "../../package/stats.d.ts" */
/** @import { Compared, Report } from "../../wasm/history.js" */

const ROWS_SHOWN = 200;

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Compared) => { value: number | null, text?: string, note?: string, chances?: number }} cell
 * @property {boolean} [isLoss] whether less of it is better
 */

/** @type {(heading: string, of: (row: Compared) => Rate) => Column} */
const rateColumn = (heading, of) => ({
  heading,
  cell(row) {
    const { made, chances } = of(row);
    const value = chances > 0 ? made / chances : null;
    return { value, text: `${percent(of(row))}%`, note: `of ${grouped(chances)}`, chances };
  },
});

/** @type {Column} */
const PINS_A_FRAME = {
  heading: "Pins a frame",
  cell({ frames: { pins, count } }) {
    const value = count > 0 ? pins / count : null;
    // Rounded from whole numbers, so that a half goes the same way as in the CSV.
    return { value, text: tenths(Math.round((10 * pins) / count) / 10), note: counted(count, "frame"), chances: count };
  },
};

/** @type {Column[]} */
export const COLUMNS = [
  { heading: "Average", cell: ({ average, games }) => ({ value: average, note: counted(games, "game") }) },
  PINS_A_FRAME,
  {
    heading: "Pins lost a game",
    cell: ({ spares: { perGame, rate } }) => ({
      value: perGame,
      text: tenths(perGame ?? 0),
      note: counted(rate.chances, "chance"),
    }),
    isLoss: true,
  },
  rateColumn("Frames filled", (row) => row.filled),
  rateColumn("Strikes", (row) => row.strikes),
  rateColumn("Spares", (row) => row.spares.rate),
  rateColumn("Single pins", (row) => row.singlePins),
  { heading: "High game", cell: (row) => ({ value: row.highGame }) },
  { heading: "High series", cell: (row) => ({ value: row.highSeries }) },
];

/** @param {{ report: Report, chosen: string[], onPick: (tags: string[]) => void }} props */
export function Tags({ report: { tags, tagCount, enoughChances }, chosen, onPick }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const wasPickedHere = useRef(false);
  // A pick changes the height of all that is above, and removes the button that had the focus.
  useLayoutEffect(() => {
    if (!wasPickedHere.current) return;
    wasPickedHere.current = false;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  });
  if (tags.length + chosen.length === 0) return null;

  /** @param {string[]} tags */
  function pick(tags) {
    wasPickedHere.current = true;
    onPick(tags);
  }
  const chips = chosen.map((tag) => (
    <Button key={tag} aria-label={`Remove ${isolated(tag)}`} onClick={() => pick(chosen.filter((it) => it !== tag))}>
      {isolated(tag)} ×
    </Button>
  ));
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        Tags side by side
      </h3>
      <p class="muted">
        {chosen.length === 0 && "Tap a tag, such as a pattern, to compare the others within it."}
        {chosen.length > 0 && (tags.length > 0 ? "Within the games that have:" : "No other tag is in games that have:")}
      </p>
      {chosen.length > 0 && <div class="tag-chips">{chips}</div>}
      {tags.length > 0 && (
        <Comparison
          label="Tags side by side"
          noun="Tag"
          columns={COLUMNS.filter((column) => column !== PINS_A_FRAME)}
          rows={tags}
          enoughChances={enoughChances}
          onPick={(tag) => pick([...chosen, tag])}
        />
      )}
      {tagCount > tags.length && (
        <p class="muted">
          The {tags.length} commonest tags, of {grouped(tagCount)}.
        </p>
      )}
    </>
  );
}

/**
 * A column's heading puts the best first by it.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.noun
 * @param {Column[]} props.columns those that no row fills are left out
 * @param {Compared[]} props.rows
 * @param {number} props.enoughChances
 * @param {(name: string) => void} props.onPick
 */
export function Comparison({ label, noun, columns: offered, rows, enoughChances, onPick }) {
  const [picked, sortBy] = useState(/** @type {Column | null} */ (null));
  const columns = offered.filter(({ cell }) => rows.some((row) => cell(row).value !== null));
  const sortedBy = columns.find((column) => column === picked);
  const shown = (sortedBy ? bestFirst(rows, sortedBy, enoughChances) : rows).slice(0, ROWS_SHOWN);
  const headings = columns.map((column) => (
    <Button key={column.heading} onClick={() => sortBy(column)}>
      {column.heading}
    </Button>
  ));
  const cells = shown.map((row) => [
    <Button key={row.name} onClick={() => onPick(row.name)}>
      {isolated(row.name) || "No name"}
    </Button>,
    ...columns.map(({ heading, cell }) => <Cell key={heading} {...cell(row)} enoughChances={enoughChances} />),
  ]);
  return (
    <>
      <Table
        label={label}
        headings={[noun, ...headings]}
        rows={cells}
        sorted={sortedBy && { column: columns.indexOf(sortedBy) + 1, isAscending: sortedBy.isLoss === true }}
      />
      {rows.length > shown.length && (
        <p class="muted">
          The first {shown.length} of {grouped(rows.length)}.
        </p>
      )}
    </>
  );
}

/** @param {ReturnType<Column["cell"]> & { enoughChances: number }} props */
function Cell({ value, text, note, chances = Infinity, enoughChances }) {
  if (value === null) return "–";
  return (
    <>
      <span class={chances < enoughChances ? "few" : undefined}>{text ?? value}</span>
      {note && <small> {note}</small>}
    </>
  );
}

/**
 * A figure from too few chances ranks below the rest.
 * @param {Compared[]} rows
 * @param {Column} column
 * @param {number} enoughChances
 */
function bestFirst(rows, { cell, isLoss }, enoughChances) {
  const ranked = rows.map((row) => {
    const { value, chances = Infinity } = cell(row);
    const doubt = value === null ? 2 : Number(chances < enoughChances);
    return { row, doubt, merit: (value ?? 0) * (isLoss ? -1 : 1) };
  });
  return ranked.sort((a, b) => a.doubt - b.doubt || b.merit - a.merit).map(({ row }) => row);
}
