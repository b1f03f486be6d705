// The four parts of a shot, as the controls offer them. A swipe sets the same four.

import { ALLEY } from "./physics.js";
import { clamp } from "./space.js";

/** @typedef {import("./physics.js").Shot} Shot */

/** @type {Shot} a gentle hook that finds the pocket, and leaves room to do better */
export const FIRST_SHOT = { board: 20, angle: 1.35, speed: 17, spin: -150 };

/** @type {Shot} */
export const STEPS = { board: 0.5, angle: 0.05, speed: 0.5, spin: 10 };

/**
 * The nearest value that a control can show.
 * @param {keyof Shot} part
 * @param {number} value
 */
export function limited(part, value) {
  const stepped = Math.round(value / STEPS[part]) * STEPS[part];
  return clamp(Number(stepped.toFixed(2)), ALLEY.least[part], ALLEY.most[part]);
}
