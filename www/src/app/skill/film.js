// One ball as it is watched. It is worked out a little at a time, ahead of what is on the screen.

import { ALLEY, bowl } from "./physics.js";
import { between } from "./space.js";

/** @typedef {import("./physics.js").Scene} Scene */

/** No release is exact, so that a perfect game is rare. `docs/skill.md` has how often shots strike at this. */
export const WOBBLE = 0.75;

export class Film {
  /** @type {Scene[]} */
  scenes = [];
  /** @type {import("./physics.js").Outcome | undefined} once it is all worked out */
  outcome;
  /** When the ball reaches a pin, in seconds. */
  impact = Infinity;
  #ball;

  /**
   * @param {import("./physics.js").Shot} shot
   * @param {number[]} standing
   */
  constructor(shot, standing) {
    this.#ball = bowl(shot, standing, { wobble: WOBBLE, seed: Math.floor(Math.random() * 2 ** 32) });
  }

  /** How many seconds are worked out. */
  get duration() {
    return Math.max(0, this.scenes.length - 1) / ALLEY.framesASecond;
  }

  /** @param {number} milliseconds how long it may hold the page up */
  develop(milliseconds) {
    const deadline = performance.now() + milliseconds;
    while (!this.outcome) {
      const next = this.#ball.next();
      if (next.done) {
        this.outcome = next.value;
        return;
      }
      this.scenes.push(next.value);
      if (!next.value.phase) this.impact = Math.min(this.impact, this.duration);
      if (performance.now() >= deadline) return;
    }
  }

  /**
   * @param {number} seconds at most `duration`
   * @returns {Scene}
   */
  sceneAt(seconds) {
    const frame = seconds * ALLEY.framesASecond;
    const [from = { pins: [] }, to = from] = this.scenes.slice(Math.floor(frame), Math.floor(frame) + 2);
    /** @type {(from: Scene["ball"], to: Scene["ball"]) => Scene["ball"]} */
    const blend = (from, to) => from && to && between(from, to, frame % 1);
    return { ball: blend(from.ball, to.ball), pins: from.pins.map((pin, index) => blend(pin, to.pins[index])) };
  }

  /**
   * The scenes of the ball's way to the pins, so far.
   * @param {number} seconds
   */
  trackUntil(seconds) {
    return this.scenes.slice(0, Math.ceil(Math.min(seconds, this.impact) * ALLEY.framesASecond));
  }
}
