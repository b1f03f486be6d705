// Reads a shot from a swipe. The ball follows the finger: it starts where the swipe does, ends where the swipe points,
// and bows out on the same side.

import { ALLEY, aimed, boardAt } from "./physics.js";
import { limited } from "./shot.js";
import { mix, share } from "./space.js";

/** @typedef {{ x: number, y: number, time: number }} Touch in CSS pixels and milliseconds */
/** @typedef {import("./camera.js").Camera} Camera */

/** Until it has risen this many pixels, a finger is only placing the ball. */
const SLACK = 14;
/** A shorter swipe, as a share of the picture's height, bowls nothing. */
const SHORTEST = 0.14;
/** The pace of the slowest and the fastest ball, in heights of the picture a second. */
const PACES = { slowest: 0.35, fastest: 6 };
/** How far a swipe bows out, as a share of its length: a thumb's own arc, and the most that counts. */
const BOWS = { natural: 0.02, full: 0.17 };

export class Swipe {
  /** @param {Touch} start */
  constructor(start) {
    this.start = start;
    this.trail = [start];
  }

  /** @param {Touch} touch */
  moveTo(touch) {
    const last = this.trail.at(-1) ?? this.start;
    const isPlacing = this.start.y - touch.y < SLACK && last.y - touch.y < Math.abs(touch.x - last.x) / 2;
    if (isPlacing) [this.start, this.trail] = [touch, []];
    this.trail.push(touch);
  }

  /** @param {Camera} camera */
  board(camera) {
    return limited("board", boardAt(camera.xAt(this.start.x, -ALLEY.length)));
  }

  /**
   * @param {Camera} camera
   * @returns {import("./physics.js").Shot | null} null if it did not go far enough up the lane
   */
  shot(camera) {
    const { start, trail } = this;
    // A finger may rest before it sets off and before it lifts, and may slip back.
    const top = Math.min(...trail.map(({ y }) => y));
    const stroke = trail.slice(0, trail.findIndex(({ y }) => y === top) + 1);
    const end = stroke.at(-1) ?? start;
    const [right, up] = [end.x - start.x, start.y - end.y];
    if (up < SHORTEST * camera.height) return null;
    const length = Math.hypot(right, up);

    const moving = Math.max(
      1,
      stroke.findIndex(({ y }) => start.y - y > SLACK / 2),
    );
    const pace = length / camera.height / (durationOf(stroke.slice(moving - 1)) / 1000);
    const effort = share(Math.log(PACES.slowest), Math.log(PACES.fastest), Math.log(pace));

    const bows = stroke.map(({ x, y }) => ((x - start.x) * up - (start.y - y) * right) / length ** 2);
    const bow = Math.max(...bows) + Math.min(...bows);
    const spin = -Math.sign(bow) * ALLEY.most.spin * share(BOWS.natural, BOWS.full, Math.abs(bow));

    const [[, foulLevel], [, pinsLevel]] = [camera.project([0, -ALLEY.length, 0]), camera.project([0, 0, 0])];
    const rise = Math.max(start.y - pinsLevel, (foulLevel - pinsLevel) / 2);
    const target = boardAt(camera.xAt(start.x + (right / up) * rise, 0));
    const speed = limited("speed", mix(ALLEY.least.speed, ALLEY.most.speed, effort));
    const shot = aimed({ board: this.board(camera), speed, spin: limited("spin", spin) }, target);
    return { ...shot, angle: limited("angle", shot.angle) };
  }
}

/**
 * How long a finger was moving. It sends no events while it rests, so a long first gap was a rest.
 * @param {Touch[]} stroke
 */
function durationOf(stroke) {
  const LONGEST_GAP = 50;
  const [first = 0, second = 0] = stroke.map(({ time }) => time);
  return Math.max(1, Math.min(second - first, LONGEST_GAP) + (stroke.at(-1)?.time ?? 0) - second);
}
