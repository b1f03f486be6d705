// Builds the result of `ScoringGame.frames()` from the numbers that Rust hands over, where -1 is unknown.
// wasm-bindgen copies this file, so it imports nothing.

/** @typedef {import("declarations/index").Frame} Frame */

/** @type {Frame["kind"][]} in the order of Rust's `FrameKind` */
const KINDS = ["unplayed", "in-progress", "open", "spare", "strike"];
const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/**
 * @param {Frame[]} frames
 * @param {number} kind
 * @param {number} score
 * @param {number} total
 * @param {number} bonus
 * @param {number} secondBonus
 */
export function addFrame(frames, kind, score, total, bonus, secondBonus) {
  frames.push({
    number: frames.length + 1,
    kind: /** @type {Frame["kind"]} */ (KINDS[kind]),
    rolls: [],
    bonus: bonus < 0 ? [] : secondBonus < 0 ? [bonus] : [bonus, secondBonus],
    score: score < 0 ? null : score,
    total: total < 0 ? null : total,
  });
}

/**
 * Adds a ball to the last frame.
 * @param {Frame[]} frames
 * @param {number} pins
 * @param {number} markCode
 * @param {boolean} split
 * @param {number} leave a bit for each standing pin
 */
export function addRoll(frames, pins, markCode, split, leave) {
  const mark = String.fromCharCode(markCode);
  const standing = leave < 0 ? null : leave === 0 ? [] : PINS.filter((pin) => leave & (1 << (pin - 1)));
  frames[frames.length - 1]?.rolls.push({ pins, mark, foul: mark === "F", split, standing });
}
