// The little geometry that drawing needs.

/** @typedef {[number, number, number]} Vector */
/** @typedef {[number, number, number, number]} Quaternion */
/** @typedef {{ at: Vector, turn: Quaternion }} Pose */

/** @type {Quaternion} */
export const UNTURNED = [0, 0, 0, 1];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(from: number, to: number, value: number) => number} how far `value` is between them, from 0 to 1 */
export const share = (from, to, value) => clamp((value - from) / (to - from), 0, 1);

/** @type {(share: number) => number} starts and stops gently */
export const eased = (share) => share * share * (3 - 2 * share);

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(from: Vector, direction: Vector, times: number) => Vector} */
export const along = (from, direction, times) => [
  from[0] + direction[0] * times,
  from[1] + direction[1] * times,
  from[2] + direction[2] * times,
];

/** @type {(vector: Vector) => Vector} */
export const unit = (vector) => along([0, 0, 0], vector, 1 / Math.hypot(...vector));

/** @type {(vector: Vector, turn: Quaternion) => Vector} */
export function turned(vector, [i, j, k, w]) {
  const sideways = cross([i, j, k], vector);
  return along(along(vector, sideways, 2 * w), cross([i, j, k], sideways), 2);
}

/** @type {(from: Pose, to: Pose, share: number) => Pose} for poses that are close together */
export function between(from, to, share) {
  const turn = from.turn.map((part, index) => mix(part, to.turn[index] ?? 0, share));
  const length = Math.hypot(...turn);
  return {
    at: along(from.at, along(to.at, from.at, -1), share),
    turn: /** @type {Quaternion} */ (turn.map((part) => part / length)),
  };
}
