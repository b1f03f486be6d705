// One true, good thing about a bowler's game.

import { counted } from "../../ui/text.js";
import { limits } from "../../wasm/lane.js";

/** @import { Frame } from "../../package/index.d.ts" */

/** @param {Frame[]} frames */
function mostStrikesInARow(frames) {
  const marks = frames.map(({ rolls }) => rolls.map(({ mark }) => mark).join("") || "?").join("");
  return Math.max(0, ...(marks.match(/X+/g) ?? []).map((run) => run.length));
}

/**
 * The best that can be said. It is empty for a game whose balls are not known.
 * @param {import("../../wasm/lane.js").RowView} row
 * @param {Frame[]} frames
 */
export function praiseOf({ whole, notation, standing, marks: { strikes, spares, opens } }, frames) {
  if (whole && standing.score === limits().perfectScore) return "A perfect game!";
  if (!notation) return "";
  if (whole && opens === 0) return "A clean game!";
  const run = mostStrikesInARow(frames);
  if (run > 1) return run === 3 ? "A turkey: 3 strikes in a row" : `${run} strikes in a row`;
  const frameWith = (/** @type {string} */ mark) =>
    frames.find(({ rolls }) => rolls.some((it) => it.mark === mark))?.number;
  if (strikes > 0) return strikes > 1 ? counted(strikes, "strike") : `A strike in frame ${frameWith("X")}`;
  if (spares > 0) return spares > 1 ? counted(spares, "spare") : `A spare in frame ${frameWith("/")}`;
  const pins = frames.map(({ rolls }) => rolls.reduce((sum, roll) => sum + roll.pins, 0));
  const best = Math.max(...pins);
  if (best > 0) return `Best frame: ${counted(best, "pin")}, in frame ${pins.indexOf(best) + 1}`;
  return whole ? "Bowled all ten frames" : "";
}
