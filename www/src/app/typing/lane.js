// Puts the games that the reader found in a typed text side by side, on one card.

import { attempt } from "../../ui/attempt.js";
import { LaneCore, setTerms } from "../../wasm/lane.js";

/** @import { GameRecord } from "../../package/files.d.ts" */

/**
 * @param {GameRecord[]} games of one occasion
 * @param {string} date if they have none
 */
export function laneOf(games, date) {
  const [first] = games;
  if (!first) return null;
  const lineOf = (/** @type {GameRecord} */ { bowler, notation, score }) =>
    `${(bowler ?? "").replace(/[\r\n]/g, " ")}: ${notation ?? `= ${score}`}`;
  const lane = attempt(() => LaneCore.parse(games.map(lineOf).join("\n"), { rules: first.rules })).value;
  if (!lane) return null;
  setTerms(lane, {}, first.date ?? date, first.tags ?? [], first.note ?? "");
  // Opened afresh, so that Undo on the card does not begin by taking the date off.
  return LaneCore.open(lane.save());
}
