// Changing the series on the card, always with a word and a way back.

import { today } from "../../ui/today.js";
import { rematch } from "../../wasm/lane.js";
import { dismiss, notify } from "../common/notices.jsx";

/** @import { Controller } from "../../card/controller.js" */
/** @import { CurrentSeries } from "../store/current-series.js" */

/** A pause this long ends a night. A shorter one does not, even across midnight. */
const NIGHT_GAP_MS = 4 * 60 * 60 * 1000;

export class Nights {
  #controller;
  #current;

  /**
   * @param {Controller} controller
   * @param {CurrentSeries} current
   */
  constructor(controller, current) {
    this.#controller = controller;
    this.#current = current;
    controller.listeners.add((userChange) => userChange && dismiss("undo"));
  }

  /** Whether the series on the card is from an earlier night. */
  get isOver() {
    const { seriesStarted, occasion } = this.#controller.view;
    const isEarlier = seriesStarted && occasion.date !== null && occasion.date < today();
    return isEarlier && Date.now() - this.#current.played > NIGHT_GAP_MS;
  }

  /** On a later day, a tap on a number must not go into a game of the last night. */
  greet() {
    const { started, complete, shown, games } = this.#controller.view;
    if (!this.isOver || complete || shown < games - 1) return this.#controller.notify();
    if (!started) return this.rematch();
    notify("undo", "This game is from an earlier day.", { label: "New night", run: () => this.rematch() });
  }

  /** A new series for the same line-up. */
  rematch() {
    if (this.#controller.view.seriesStarted) this.begin(rematch(this.#controller.lane));
  }

  /** @param {import("../../wasm/lane.js").LaneCore} lane */
  begin(lane) {
    const controller = this.#controller;
    const [before, hadBalls] = [this.#current.id, controller.view.seriesStarted];
    const goBack = this.#current.begin(lane);
    const undo = () => {
      dismiss("undo");
      goBack();
    };
    controller.undoBeyond = undo;
    controller.notify();
    if (hadBalls) this.#tellOf(before, "The last series", { label: "Undo", run: undo });
  }

  /**
   * @param {string} id
   * @param {number} game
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
