// How the list speaks of a series.

import { isolated } from "../../ui/text.js";
import { sameName } from "../../wasm/lane.js";

/** @import { Line } from "../../wasm/history.js" */
/** @import { Summary } from "../../wasm/history.js" */

/**
 * A team's or a side's name, or else everyone who had the row.
 * @param {Line} line
 * @param {number} [column] in that game alone
 */
export function nameOf({ name, number, isSide, cells }, column) {
  const people = (column === undefined ? cells : [cells[column]]).flatMap((cell) => cell?.people ?? []);
  const names = isSide || people.length === 0 ? [name] : people.map((person) => person.name);
  const distinct = [...new Set(names)].filter(
    (it, index, all) => !all.slice(0, index).some((own) => sameName(own, it)),
  );
  return distinct.map((it) => isolated(it) || `Bowler ${number}`).join(" / ");
}

/** @param {string | null} date as YYYY-MM-DD */
export function nightWords(date) {
  return date ? new Date(`${date}T12:00`).toLocaleDateString(undefined, { dateStyle: "full" }) : "No date";
}

/** @param {string | null} month as YYYY-MM */
export function monthWords(month) {
  return month ? new Date(`${month}-15`).toLocaleDateString(undefined, { month: "long", year: "numeric" }) : "No date";
}

/**
 * Those who bowl against each other: the teams, and bowlers with no team unless two teams are matched.
 * @param {Summary} summary
 */
export function sidesOf({ teams, bowlers }) {
  return teams.length >= 2 ? teams : [...teams, ...bowlers.filter(({ team }) => !team)];
}

/**
 * @param {Summary} summary
 * @param {number} column
 */
export function resultWords(summary, column) {
  if (!summary.games[column]?.complete) return "Unfinished";
  const winners = sidesOf(summary).flatMap((side) => (side.cells[column]?.won ? [nameOf(side, column)] : []));
  if (winners.length === 0) return "";
  return `${winners.length > 1 ? "Tied" : "Won"} by ${new Intl.ListFormat("en-GB").format(winners)}`;
}
