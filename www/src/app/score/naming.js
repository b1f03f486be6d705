// Putting names on a lane.

import { addRow, respell } from "../../wasm/lane.js";

/** @import { LaneCore, LaneView } from "../../wasm/lane.js" */

/**
 * Whether the lane has only the unnamed bowler that it starts with, whom the first name given replaces.
 * @param {LaneView} view
 */
export function isVacant({ bowlers: [first, second], seriesStarted }) {
  return !second && !seriesStarted && !first?.name && !first?.isSide;
}

/**
 * @param {LaneCore} lane
 * @param {string[]} names
 */
export function addBowlers(lane, names) {
  for (const name of names) {
    if (isVacant(lane.view())) respell(lane, [name]);
    else addRow(lane, name);
  }
}
