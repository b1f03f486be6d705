// A camera on the lane's centre line. It always looks level and shifts its picture instead, so pins stay upright.

import { ALLEY } from "./physics.js";
import { eased, mix, share } from "./space.js";

/** @typedef {import("./space.js").Vector} Vector */
/** @typedef {{ width: number, height: number }} Size in CSS pixels */

/** How far behind the foul line it waits. A long lens, as on television, keeps the pins big enough to aim at. */
const BEHIND_FOUL_LINE = 400;
/** Where it stops to watch the pins fall. */
const CLOSE_UP = { y: -170, z: 44 };

export class Camera {
  /**
   * @param {Size} size
   * @param {number} travel from 0, behind the bowler, to 1, at the pins
   */
  constructor({ width, height }, travel = 0) {
    this.width = width;
    this.height = height;
    const [near, far] = [BEHIND_FOUL_LINE, BEHIND_FOUL_LINE + ALLEY.length];
    const across = Math.min(width, height * 0.9);
    const [pinsLevel, foulLevel] = [0.27 * height, 0.88 * height];
    const waitingLens = (0.8 * across * near) / (2 * ALLEY.halfWidth);
    const waitingHeight = (foulLevel - pinsLevel) / (waitingLens / near - waitingLens / far);
    const closeLens = (Math.min(width, height * 1.1) * -CLOSE_UP.y) / (2 * ALLEY.kickback + 1);

    /** @type {Vector} */
    this.eye = [0, mix(-far, CLOSE_UP.y, travel), mix(waitingHeight, CLOSE_UP.z, travel)];
    this.lens = mix(waitingLens, closeLens, travel);
    this.horizon = mix(pinsLevel, 0.66 * height, travel ** 2) - this.eye[2] * this.scale(0);
  }

  /**
   * Pixels to the inch at this distance down the lane.
   * @param {number} y
   */
  scale(y) {
    return this.lens / (y - this.eye[1]);
  }

  /**
   * @param {Vector} point
   * @returns {[number, number]}
   */
  project([x, y, z]) {
    const scale = this.scale(y);
    return [this.width / 2 + x * scale, this.horizon + (this.eye[2] - z) * scale];
  }

  /**
   * The x that is drawn at `across`, at this distance down the lane.
   * @param {number} across
   * @param {number} y
   */
  xAt(across, y) {
    return (across - this.width / 2) / this.scale(y);
  }

  /**
   * How far the lane reaches to each side of the picture's middle, at this height in it.
   * @param {number} level
   */
  halfLaneAt(level) {
    return (ALLEY.halfWidth * (level - this.horizon)) / this.eye[2];
  }

  /** The nearest that anything on the floor can be, and still be seen. */
  get nearest() {
    return this.eye[1] + (0.9 * this.lens * this.eye[2]) / (this.height - this.horizon);
  }
}

/**
 * How far the camera has travelled when the ball is at `y`. It arrives with the ball, and never overtakes it.
 * @param {number} y
 */
export function travelBehind(y) {
  const rolled = share(-ALLEY.length, 20, y);
  return mix(rolled ** 1.3, eased(rolled), 0.4);
}
