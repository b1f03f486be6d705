// The sheet as a drawing.

import { tablesOf } from "../../../card/league/tables.js";
import { escaped, tag, widthOf } from "../../../card/svg/markup.js";

/** @import { Table } from "../../../card/league/table.js" */
/** @import { Standings } from "../../../package/league.d.ts" */
/** @typedef {typeof import("../../../card/svg/drawing.js").THEMES.light} Colours */

const [MARGIN, SIZE, SMALL, LINE, GAP, LEAST_WIDTH] = [18, 14, 11, 22, 10, 480];
/** A longer picture is more than a phone can make, so the rest are left to the other ways to share. */
const MOST_ROWS = 130;

/** @type {(content: string, x: number, y: number, more?: Record<string, string | number>) => string} */
const text = (content, x, y, more) => tag("text", { x, y, ...more }, escaped(content));

/** @param {Table} table */
function widthsOf({ headings, rows }) {
  const widthIn = (/** @type {number} */ column) =>
    Math.max(...rows.map((cells) => widthOf(cells[column] ?? "", SIZE)));
  return headings.map(
    (heading, column) => GAP + Math.max(widthIn(column), ...heading.split(" ").map((word) => widthOf(word, SMALL))),
  );
}

/**
 * Words in lines that fit.
 * @param {string} words
 * @param {number} width
 */
function wrapped(words, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of words.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, SMALL) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * @param {Table} table
 * @param {number} width
 * @param {Colours} colours
 * @returns {{ markup: string, height: number }}
 */
function drawTable(table, width, colours) {
  const { caption, headings, figures, rowHeading, groupStarts } = table;
  const rows = table.rows.slice(0, MOST_ROWS);
  const least = widthsOf(table);
  const spare = (width - least.reduce((sum, each) => sum + each, 0)) / least.length;
  const widths = least.map((each) => each + spare);
  /** @type {(content: string, column: number, y: number, more?: Record<string, string | number>) => string} */
  function cell(content, column, y, more) {
    const left = widths.slice(0, column).reduce((sum, each) => sum + each, 0);
    if (!figures[column]) return text(content, left + GAP / 2, y, more);
    return text(content, left + (widths[column] ?? 0) - GAP / 2, y, { "text-anchor": "end", ...more });
  }
  const small = { "font-size": SMALL, fill: colours.muted };
  const heads = headings.map((heading, column) => wrapped(heading, (widths[column] ?? 0) - GAP));
  const top = 2 * LINE + (SMALL + 2) * Math.max(...heads.map((lines) => lines.length));
  const rest = table.rows.length - rows.length;
  const notes = wrapped(`${rest > 0 ? `And ${rest} more. ` : ""}${table.note ?? ""}`, width);
  const bottom = top + rows.length * LINE;
  const markup = [
    text(caption, GAP / 2, 1.6 * LINE, { "font-size": 17, "font-weight": 700 }),
    ...heads.flatMap((lines, column) =>
      lines.map((line, at) => cell(line, column, top - 5 - (SMALL + 2) * (lines.length - 1 - at), small)),
    ),
    tag("rect", { y: top, width, height: bottom - top, fill: colours.paper }),
    ...rows.flatMap((cells, row) => [
      groupStarts?.includes(row) !== false &&
        tag("path", { d: `M0 ${top + row * LINE}h${width}`, stroke: colours.line, "stroke-width": 0.6 }),
      ...cells.map((content, column) =>
        cell(content, column, top + row * LINE + 16, column === rowHeading ? { "font-weight": 700 } : {}),
      ),
    ]),
    ...notes.map((line, at) => text(line, GAP / 2, bottom + (SMALL + 4) * (at + 1), small)),
  ];
  return { markup: markup.filter(Boolean).join(""), height: bottom + (SMALL + 4) * notes.length };
}

/**
 * @param {Standings} standings
 * @param {Colours} colours
 */
export function sheetDrawing(standings, colours) {
  const { title, subtitle, tables } = tablesOf(standings);
  const needed = tables.map((table) => widthsOf(table).reduce((sum, each) => sum + each, 0));
  const width = Math.max(LEAST_WIDTH, widthOf(title, 24), widthOf(subtitle, SIZE), ...needed);
  let y = MARGIN + 48;
  const drawn = tables.map((table) => {
    const { markup, height } = drawTable(table, width, colours);
    y += height;
    return tag("g", { transform: `translate(${MARGIN} ${y - height})` }, markup);
  });
  const size = { width: width + 2 * MARGIN, height: y + MARGIN };
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...size,
      fill: colours.ink,
      "font-size": SIZE,
      "font-family": "system-ui, sans-serif",
    },
    tag("rect", { ...size, fill: colours.ground }),
    text(title, MARGIN + GAP / 2, MARGIN + 22, { "font-size": 24, "font-weight": 800 }),
    text(subtitle, MARGIN + GAP / 2, MARGIN + 44, { fill: colours.muted }),
    ...drawn,
  );
}
