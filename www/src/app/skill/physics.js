// The WebAssembly build, in the shapes that the rest of the game uses.

import { aim, dimensions, Throw } from "../../wasm/skill.js";

/** @typedef {import("../../wasm/skill.js").Shot} Shot */
/** @typedef {import("../../wasm/skill.js").Outcome} Outcome */
/** @typedef {import("./space.js").Pose} Pose */
/** @typedef {(typeof PHASES)[number]} Phase */
/** @typedef {{ phase?: Phase, ball?: Pose, pins: (Pose | undefined)[] }} Scene where everything is at one moment */

const PHASES = /** @type {const} */ (["skid", "hook", "roll", "gutter"]);
const NUMBERS_IN_POSE = 7;

/** In inches. From the headpin's spot, x runs to the right, y towards the pit and z up. */
export const ALLEY = dimensions();
export const FULL_RACK = ALLEY.spots.map((_, index) => index + 1);

/** @param {number} board counted from the right */
export const xOfBoard = (board) => (20 - board) * ALLEY.board;
/** @param {number} x */
export const boardAt = (x) => 20 - x / ALLEY.board;

/**
 * @param {Omit<Shot, "angle">} shot
 * @param {number} target the board that its hook is to end on
 */
export const aimed = ({ board, speed, spin }, target) => aim(board, target, speed, spin);

/**
 * Works out a ball one scene at a time, and returns what it did.
 * @param {Shot} shot
 * @param {number[]} standing
 * @param {{ wobble: number, seed: number }} release
 * @returns {Generator<Scene, Outcome>}
 */
export function* bowl({ board, angle, speed, spin }, standing, { wobble, seed }) {
  const ball = new Throw(board, angle, speed, spin, wobble, Uint8Array.from(standing), seed);
  try {
    for (let numbers = ball.nextScene(); numbers; numbers = ball.nextScene()) yield sceneOf(numbers);
    return ball.finish();
  } finally {
    ball.free();
  }
}

/**
 * @param {Float32Array} numbers
 * @returns {Scene}
 */
function sceneOf(numbers) {
  const [ball, ...pins] = [0, ...FULL_RACK].map((body) => {
    const [x = NaN, y = 0, z = 0, i = 0, j = 0, k = 0, w = 1] = numbers.subarray(1 + body * NUMBERS_IN_POSE);
    return Number.isNaN(x) ? undefined : /** @type {Pose} */ ({ at: [x, y, z], turn: [i, j, k, w] });
  });
  return { phase: PHASES[numbers[0] ?? NaN], ball, pins };
}
