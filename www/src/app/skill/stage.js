// What is on the screen when: the ball waiting, rolling, the pins it left, and the way back for the next.

import { travelBehind } from "./camera.js";
import { BALLS } from "./draw/colours.js";
import { rack } from "./draw/picture.js";
import { Film } from "./film.js";
import { ALLEY, bowl, FULL_RACK } from "./physics.js";
import { Screen } from "./screen.js";
import { eased, mix, share } from "./space.js";

/** @typedef {import("./physics.js").Scene} Scene */
/** @typedef {import("./physics.js").Shot} Shot */
/** @typedef {{ standing: number[], shot: Shot | null, seat: number, showsAim: boolean }} Setup `shot` is null when nobody is up */

/** Milliseconds of each frame that go to working out the ball. */
const SLICE = 5;
/** Seconds. */
const LINGER = 0.8;
const WAY_BACK = 0.7;
/** The dots show the ball's way this many feet down the lane. The rest is for the bowler to judge. */
const AIM_FEET = 47;

export class Stage {
  screen = new Screen();
  /** @type {Setup} */
  #setup = { standing: FULL_RACK, shot: null, seat: 0, showsAim: false };
  /** @type {Scene[]} */
  #aim = [];
  /** @type {Scene[]} */
  #lastTrack = [];
  #isSkipping = false;
  #isPlaying = false;

  /** @param {Setup} setup what to show whenever no ball is being watched */
  set(setup) {
    this.#setup = setup;
    this.#aim = setup.shot ? aimOf(setup.shot) : [];
    this.wait();
  }

  wipeTrack() {
    this.#lastTrack = [];
  }

  /** @param {{ x: number, y: number }[]} finger the swipe so far */
  wait(finger = []) {
    if (this.#isPlaying) return;
    const scene = { ball: this.#aim[0]?.ball, pins: rack(this.#setup.standing) };
    this.#show(scene, 0, { aim: this.#setup.showsAim && finger.length === 0 ? this.#aim : [], finger });
  }

  get wasSkipped() {
    return this.#isSkipping;
  }

  skip() {
    this.#isSkipping = true;
  }

  /**
   * Bowls at the pins that are set, and ends when the next ball can be bowled.
   * @param {Shot} shot
   * @param {(outcome: import("./physics.js").Outcome) => void} count is called once the pins have settled
   */
  async play(shot, count) {
    this.#isPlaying = true;
    this.#isSkipping = matchMedia("(prefers-reduced-motion: reduce)").matches;
    try {
      const film = new Film(shot, this.#setup.standing);
      await this.#watch(film);
      while (!film.outcome) {
        film.develop(2 * SLICE);
        await new Promise((resolve) => setTimeout(resolve));
      }
      this.#lastTrack = film.trackUntil(Infinity);
      count(film.outcome);
      await this.#animate((seconds) => seconds < LINGER);
      await this.#goBack();
    } finally {
      this.#isPlaying = false;
      this.wait();
    }
  }

  /** @param {Film} film */
  #watch(film) {
    let [time, travel] = [0, 0];
    return this.#animate((_, passed) => {
      film.develop(SLICE);
      time = Math.min(time + passed * paceAt(time - film.impact), film.duration);
      const scene = film.sceneAt(time);
      travel = Math.max(travel, scene.ball ? travelBehind(scene.ball.at[1]) : 1);
      this.#show(scene, travel, { track: film.trackUntil(time) });
      return !film.outcome || time < film.duration;
    });
  }

  #goBack() {
    const { standing } = this.#setup;
    return this.#animate((seconds) => {
      // The pinsetter lowers the pins as the camera draws away.
      const lifted = ALLEY.pinHeight * (1 - eased(share(0, 0.7 * WAY_BACK, seconds)));
      const scene = { pins: rack(standing, [0, 0, standing.length === FULL_RACK.length ? lifted : 0]) };
      this.#show(scene, 1 - eased(share(0, WAY_BACK, seconds)), {});
      return seconds < WAY_BACK;
    });
  }

  /** @param {(seconds: number, passed: number) => boolean} frame says whether to go on */
  async #animate(frame) {
    for (let [seconds, last] = [0, performance.now()]; !this.#isSkipping; ) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      // A tab that was hidden takes up where it left off.
      const passed = Math.min((now - last) / 1000, 0.1);
      [seconds, last] = [seconds + passed, now];
      if (!frame(seconds, passed)) return;
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} travel
   * @param {Partial<import("./draw/picture.js").Picture>} marks
   */
  #show(scene, travel, marks) {
    const ballColour = BALLS[this.#setup.seat] ?? [0, 0, 0];
    this.screen.show({ scene, ballColour, track: this.#lastTrack, aim: [], finger: [], ...marks }, travel);
  }
}

/**
 * At full speed the pins are gone in a blink, so the hit is slowed.
 * @param {number} sinceImpact in seconds
 */
function paceAt(sinceImpact) {
  return sinceImpact < 0 ? mix(1, 0.35, share(-0.08, 0, sinceImpact)) : mix(0.35, 1.2, share(0.15, 0.9, sinceImpact));
}

/** @param {Shot} shot */
function aimOf(shot) {
  const scenes = [];
  for (const scene of bowl(shot, [], { wobble: 0, seed: 0 })) {
    if (!scene.ball || scene.ball.at[1] > 12 * AIM_FEET - ALLEY.length) break;
    scenes.push(scene);
  }
  return scenes;
}
