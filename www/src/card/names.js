// What the card calls its bowlers.

import { isolated } from "../ui/text.js";

/** @import { LaneView } from "../wasm/lane.js" */
/** @import { Words } from "./words/index.js" */

/**
 * What to call a bowler among others.
 * @param {Words} words
 * @param {{ name: string, number: number }} bowler
 */
export function labelOf({ say }, { name, number }) {
  return isolated(name) || say("unnamed", { number });
}

/**
 * The same, but nothing for one who is alone and gave no name.
 * @param {Words} words
 * @param {LaneView} view
 * @param {number} seat
 */
export function nameOf(words, { bowlers }, seat) {
  const bowler = bowlers[seat];
  return bowler && (bowlers.length > 1 || bowler.name) ? labelOf(words, bowler) : "";
}
