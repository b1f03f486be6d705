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
 * Whose score a row's is: a side's, one bowler's, or that of a starter and their substitutes.
 * @param {Words} words
 * @param {LaneView["bowlers"][0]} row
 */
export function creditOf(words, row) {
  const people = row.shared && !row.isSide ? row.people : [row];
  return people.map(({ name }) => labelOf(words, { name, number: row.number })).join(" / ");
}

/**
 * What to call the bowler at a seat; nothing for one who is alone and gave no name.
 * @param {Words} words
 * @param {LaneView} view
 * @param {number} seat
 */
export function nameOf(words, { bowlers }, seat) {
  const bowler = bowlers[seat];
  return bowler && (bowlers.length > 1 || bowler.name) ? labelOf(words, bowler) : "";
}

/**
 * Who has the first `balls` balls of a frame, each named once. It is empty for a row that is one person's.
 * @param {LaneView["bowlers"][0]} row
 * @param {number} frame
 * @param {number} balls
 */
export function bowlersOf({ people, by }, frame, balls) {
  const indexes = people.length > 1 ? new Set(by[frame - 1]?.slice(0, balls)) : [];
  return Array.from(indexes, (index) => isolated(people[index]?.name ?? ""));
}

/**
 * Who has one ball: a person, by name, or else the row.
 * @param {Words} words
 * @param {LaneView} view
 * @param {{ seat: number, frame: number, ball?: number }} ball the frame's first by default
 */
export function bowlerAt(words, view, { seat, frame, ball = 1 }) {
  const row = view.bowlers[seat];
  return isolated(row?.people[row.by[frame - 1]?.[ball - 1] ?? 0]?.name ?? "") || nameOf(words, view, seat);
}
