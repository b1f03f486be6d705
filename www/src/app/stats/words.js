// How the statistics speak of rates, costs and leaves.

/** @import { Rate } from "../../package/stats.d.ts" */
/** @import { Cost } from "../../wasm/history.js" */

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @param {Rate} rate */
export const percent = ({ made, chances }) => (chances > 0 ? Math.round((100 * made) / chances) : null);

/** @param {Rate} rate */
export const outOf = ({ made, chances }) => `${grouped(made)} of ${grouped(chances)}`;

/**
 * Pins to one decimal place, without making a small loss look like none.
 * @param {number} pins
 */
export const tenths = (pins) => (pins > 0 && pins < 0.05 ? "<0.1" : pins.toFixed(1));

/**
 * A cost's figure and its unit: by the game if there are enough chances for that.
 * @param {Cost} cost
 * @returns {[figure: string, unit: string]}
 */
export function costWords({ lost, perGame }) {
  return perGame === null ? [grouped(Math.round(lost)), "in all"] : [tenths(perGame), "a game"];
}

/**
 * A leave as bowlers say it, to follow "the".
 * @param {number[]} pins
 */
export function leaveName(pins) {
  if (pins.length === 10) return "full rack";
  return pins.length === 1 ? `${pins[0]} pin` : pins.join("-");
}
