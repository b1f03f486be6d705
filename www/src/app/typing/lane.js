// Puts the games that the reader found in a typed text side by side, on one card.

import { attempt } from "../../ui/attempt.js";

/** @import { GameRecord } from "../../package/files.d.ts" */

/**
 * @param {import("../app.d.ts").App} app
 * @param {GameRecord[]} games of one occasion
 * @param {string} date if they have none
 */
export function laneOf(app, games, date) {
  const [first] = games;
  if (!first) return null;
  const lineOf = (/** @type {GameRecord} */ { bowler, notation, score }) =>
    `${(bowler ?? "").replace(/[\r\n]/g, " ")}: ${notation ?? `= ${score}`}`;
  const lane = attempt(() => app.Lane.parse(games.map(lineOf).join("\n"), { rules: first.rules })).value;
  if (!lane) return null;
  app.setTerms(lane, {}, first.date ?? date, first.tags ?? [], first.note ?? "");
  // Opened afresh, so that Undo on the card does not begin by taking the date off.
  return app.Lane.open(lane.save());
}
