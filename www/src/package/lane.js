// The `tenpin/lane` entry. `package/lane.d.ts` documents it for its users.

import { failure, LaneCore } from "../wasm/lane.js";
import { gameIndex } from "./refusal.js";
import { stateOf } from "./state.js";

/** @import { GameOptions } from "./index.d.ts" */
/** @import { LaneOptions, Person } from "./lane.d.ts" */

if (failure) throw failure;

export class Lane {
  #core;

  /** @param {LaneOptions} [options] */
  constructor(options) {
    this.#core = LaneCore.create(options);
  }

  /** @param {LaneCore} core */
  static #around(core) {
    const lane = new Lane();
    lane.#core.free();
    lane.#core = core;
    return lane;
  }

  /**
   * @param {string} value
   * @param {GameOptions} [options]
   */
  static parse(value, options) {
    return Lane.#around(LaneCore.parse(value, options));
  }

  /** @param {string} saved */
  static open(saved) {
    return Lane.#around(LaneCore.open(saved));
  }

  /** @param {number} pins */
  roll(pins) {
    this.#core.roll(pins);
  }

  /** @param {readonly number[]} standing */
  rollLeaving(standing) {
    this.#core.rollLeaving(standing);
  }

  foul() {
    this.#core.foul();
  }

  /**
   * @param {number} seat
   * @param {number} number
   * @param {string} marks
   */
  setFrame(seat, number, marks) {
    this.#core.setFrame(seat, number, marks);
  }

  /**
   * @param {number} seat
   * @param {number} score
   */
  setTotal(seat, score) {
    this.#core.setTotal(seat, score);
  }

  /**
   * @param {number} seat
   * @param {Person} bowler
   */
  substitute(seat, bowler) {
    this.#core.substitute(seat, bowler);
  }

  /**
   * @param {number} seat
   * @param {{ blind?: boolean | undefined }} [options]
   */
  withdraw(seat, options) {
    this.#core.withdraw(seat, options);
  }

  undo() {
    return this.#core.undo();
  }

  redo() {
    return this.#core.redo();
  }

  nextGame() {
    this.#core.nextGame();
  }

  /** @param {number} [game] */
  state(game) {
    if (game === undefined) return stateOf(this.#core);
    const copy = this.#core.draft();
    try {
      copy.show(gameIndex(game, copy.view().games));
      return stateOf(copy);
    } finally {
      copy.free();
    }
  }

  toString() {
    return this.#core.value();
  }

  save() {
    return this.#core.save();
  }
}
