// Changing the series on the card, always with a word and a way back.

import { signal } from "@preact/signals";
import { onChange } from "../../ui/changes.js";
import { today } from "../../ui/today.js";
import { rematch } from "../../wasm/lane.js";
import { dismiss, notify } from "../notices/notices.jsx";
import { tellWhatWasKept } from "./kept.js";

/** A pause this long ends a night. A shorter one does not, even across midnight. */
const NIGHT_GAP_MS = 4 * 60 * 60 * 1000;
const MINUTE_MS = 60 * 1000;

export class Nights {
  #app;
  #controller;
  #current;
  #now = signal(Date.now());

  /** @param {import("../app.d.ts").App} app */
  constructor(app) {
    this.#app = app;
    this.#controller = app.controller;
    this.#current = app.current;
    setInterval(() => this.#lookAtClock(), MINUTE_MS);
    // What was said of the card's lane lasts until that is changed, or another takes its place.
    const dismissAll = () => ["undo", "kept"].forEach(dismiss);
    onChange(() => this.#controller.state.value.userChange, dismissAll);
    onChange(() => this.#controller.state.value.undoBeyond, dismissAll);
  }

  #lookAtClock() {
    this.#now.value = Date.now();
  }

  /** Whether the series on the card is from an earlier night. */
  get isOver() {
    const [{ seriesStarted, occasion }, now] = [this.#controller.view, this.#now.value];
    const isEarlier = seriesStarted && occasion.date !== null && occasion.date < today(new Date(now));
    return isEarlier && now - this.#current.played > NIGHT_GAP_MS;
  }

  /** On a later day, a tap on a number must not go into a game of the last night. */
  greet() {
    this.#lookAtClock();
    const { started, complete, shown, games } = this.#controller.view;
    if (!this.isOver || complete || shown < games - 1) return;
    if (!started) return this.rematch();
    notify("undo", "This game is from an earlier day.", { label: "New night", run: () => this.rematch() });
  }

  /** A new series for the regulars. */
  rematch() {
    if (!this.#controller.view.seriesStarted) return;
    this.begin(rematch(this.#controller.lane));
    // Without the history there are only no newer averages to offer.
    tellWhatWasKept(this.#app).catch(() => {});
  }

  /**
   * @param {import("../../wasm/lane.js").LaneCore} lane
   * @param {string} [id]
   */
  begin(lane, id) {
    const [before, hadBalls] = [this.#current.id, this.#controller.view.seriesStarted];
    const undo = this.#current.begin(lane, id);
    if (hadBalls) this.#tellOf(before, "The last series", { label: "Undo", run: undo });
  }

  /**
   * @param {string} id
   * @param {number} [game]
   */
  async reopen(id, game) {
    const [before, { seriesStarted, complete }] = [this.#current.id, this.#controller.view];
    const goBack = await this.#current.open(id, game);
    dismiss("undo");
    if (!goBack || !seriesStarted) return;
    this.#tellOf(before, complete ? "The last series" : "Your game in progress", { label: "Back to it", run: goBack });
  }

  /**
   * Says where the series that left the card is, once that is known.
   * @param {string} id
   * @param {string} subject
   * @param {{ label: string, run: () => void }} action
   */
  async #tellOf(id, subject, action) {
    const { lane } = this.#controller;
    const saved = lane.save();
    await this.#current.settled();
    // The way back would cost any ball that has been bowled since.
    if (lane !== this.#controller.lane || lane.save() !== saved) return;
    const isSaved = !this.#current.unsaved(id);
    notify("undo", `${subject} is ${isSaved ? "kept in History" : "not saved yet, but this tab holds it"}.`, action);
  }
}
