// A game of skill: who is up, at which pins, with what shot. The lane scores it, and it is never stored.

import { signal } from "@preact/signals";
import { LaneCore } from "../../wasm/lane.js";
import { FULL_RACK } from "./physics.js";
import { FIRST_SHOT } from "./shot.js";
import { Stage } from "./stage.js";
import { cheer, ending, verdict, whoIsUp } from "./words.js";

/** @import { Outcome, Shot } from "./physics.js" */

/** A tap this soon after Skip has gone was meant for it. */
const LATE_TAP_MS = 700;

export class Game {
  stage = new Stage();
  standing = FULL_RACK;
  /** Whether the pins are newly set. After a gutter ball they are not, though all ten stand. */
  #isFirstBall = true;
  /** @type {Shot[]} each bowler's shot at a new rack, which a try at a spare does not disturb */
  #strikeShots = [];
  shot = FIRST_SHOT;
  /** @type {{ cheer: string, verdict: string, next: string } | null} on the last ball, and on what follows it */
  report = null;
  /** From the release until the next ball can be bowled. */
  isRolling = false;
  #lastBall = Promise.resolve();
  hasStarted = false;
  showsControls = matchMedia("(pointer: fine)").matches;
  /** The highest score since the page was opened. */
  #best = 0;
  /** When a ball that nobody skipped came to its end, after which Enter bowls another. */
  #watchedUntil = Number.NEGATIVE_INFINITY;
  lane = LaneCore.create();
  view = this.lane.view();

  constructor() {
    // Each public field is a signal, so that a view which reads one follows it.
    for (const [name, first] of Object.entries(this)) {
      const field = signal(first);
      const set = (/** @type {unknown} */ value) => {
        field.value = value;
      };
      Object.defineProperty(this, name, { get: () => field.value, set });
    }
    this.#setStage();
  }

  /** @param {string[]} names */
  async restart(names = this.names) {
    const lane = LaneCore.create({ bowlers: names });
    this.stage.skip();
    await this.#lastBall;
    this.lane = lane;
    this.view = this.lane.view();
    this.report = null;
    this.hasStarted = false;
    this.stage.wipeTrack();
    this.#setPins([]);
    this.#setStage();
  }

  get names() {
    return this.view.bowlers.map(({ name }) => name);
  }

  get canBowl() {
    return !this.isRolling && !this.view.complete;
  }

  toggleControls() {
    this.showsControls = !this.showsControls;
    this.#setStage();
  }

  /** @param {Partial<Shot>} parts */
  adjust(parts) {
    this.shot = { ...this.shot, ...parts };
    this.#setStage();
  }

  bowl() {
    if (!this.canBowl) return;
    if (this.#isFirstBall) this.#strikeShots[this.#seat] = this.shot;
    [this.isRolling, this.hasStarted, this.report] = [true, true, null];
    this.#lastBall = this.stage
      .play(this.shot, (outcome) => this.#count(outcome))
      .finally(() => {
        this.isRolling = false;
        if (!this.stage.wasSkipped) this.#watchedUntil = performance.now();
        this.#setStage();
      });
  }

  bowlOrSkip() {
    if (this.isRolling) this.stage.skip();
    else if (performance.now() - this.#watchedUntil > LATE_TAP_MS) this.bowl();
  }

  get #seat() {
    return this.view.turn?.seat ?? 0;
  }

  /** @param {Outcome} outcome */
  #count(outcome) {
    const [rack, before] = [{ standing: this.standing, isFirstBall: this.#isFirstBall }, this.view.turn];
    this.lane.rollLeaving(outcome.leave);
    this.view = this.lane.view();
    const { turn, bowlers } = this.view;
    const isSameTurn = turn?.seat === before?.seat && turn?.frame === before?.frame;
    const next = turn ? (isSameTurn ? "" : whoIsUp(this.view)) : ending(this.view, this.#best);
    this.report = { cheer: cheer(outcome, rack), verdict: verdict(outcome, rack), next };
    if (turn) {
      this.#setPins(isSameTurn && rack.isFirstBall ? outcome.leave : []);
    } else {
      this.standing = outcome.leave;
      this.#best = Math.max(this.#best, ...bowlers.map(({ standing }) => standing.score));
    }
    this.#setStage();
  }

  /** @param {number[]} left the pins for a second ball, or none for a new rack */
  #setPins(left) {
    this.#isFirstBall = left.length === 0;
    this.standing = this.#isFirstBall ? FULL_RACK : left;
    if (this.#isFirstBall) this.shot = this.#strikeShots[this.#seat] ?? FIRST_SHOT;
  }

  #setStage() {
    const { standing, shot, showsControls, hasStarted, view } = this;
    this.stage.set({ standing, shot: view.turn && shot, seat: this.#seat, showsAim: showsControls || !hasStarted });
  }
}
