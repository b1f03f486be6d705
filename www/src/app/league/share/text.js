// The sheet as text for a chat, where columns do not line up.

import { tablesOf } from "../../../card/league/tables.js";

/** @import { Table } from "../../../card/league/table.js" */
/** @import { Standings } from "../../../package/league.d.ts" */

/**
 * For each table that a chat gets, the words around its figures, by their headings. `#` stands for the figure.
 * @type {Record<string, Record<string, string>>}
 */
const FIGURES = {
  teams: { Won: "# won", Lost: "# lost", Pins: "# pins", Total: "total #" },
  results: { Total: "#", Points: "points #" },
  next: {},
  bowlers: { Avg: "average #", "Next hcp": "handicap #" },
};

/** @param {Standings} standings */
export function sheetText(standings) {
  const { title, subtitle, tables } = tablesOf(standings);
  const blocks = tables
    .filter(({ id }) => id in FIGURES)
    .map((table) => [table.caption, ...linesOf(table), table.id === "bowlers" ? "" : table.note]);
  return [[title, subtitle], ...blocks].map((lines) => lines.filter(Boolean).join("\n")).join("\n\n");
}

/** @param {Table} table */
function linesOf({ id, headings, rows, rowHeading }) {
  return rows.map((cells) => {
    const cell = (/** @type {string} */ heading) => cells[headings.indexOf(heading)] ?? "–";
    const name = cells[rowHeading] ?? "";
    if (id === "next") return `${name} v ${cell("Against")}${cell("Lanes") === "–" ? "" : `, lanes ${cell("Lanes")}`}`;
    const figures = Object.entries(FIGURES[id] ?? {}).filter(([heading]) => cell(heading) !== "–");
    const who = id === "teams" ? `${cell("#")}. ${name}` : id === "results" ? `${name} (v ${cell("Against")})` : name;
    return [who, figures.map(([heading, words]) => words.replace("#", cell(heading))).join(", ")]
      .filter(Boolean)
      .join(": ");
  });
}
