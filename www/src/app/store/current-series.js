// Keeps the card in step with the store, through reloads, crashes and other tabs.

import { signal } from "@preact/signals";
import { onChange } from "../../ui/changes.js";
import { openStored, rematch, saveSteps } from "../../wasm/lane.js";
import { copyOf, newCopy, readJournal } from "./copies.js";

/** @import { LaneCore } from "../../wasm/lane.js" */
/** @import { Copy } from "./copies.js" */

/** How long the page waits for storage before it lets play begin without. */
const PATIENCE_MS = 4000;

export class CurrentSeries {
  /** The series from which another tab has just deleted games that were on the card. */
  deletedFrom = signal(/** @type {{ id: string } | null} */ (null));
  /** Why a series could not be put on the card. */
  unreadable = signal(/** @type {unknown} */ (null));
  #controller;
  #store;

  /**
   * @param {import("../../card/controller.js").Controller} controller
   * @param {import("./store.js").Store} store
   */
  constructor(controller, store) {
    this.#controller = controller;
    this.#store = store;
    onChange(
      () => controller.state.value.userChange,
      () => this.#record(),
    );
    onChange(
      () => store.news.value,
      ({ id, isElsewhere }) => {
        if (id === null || (id === this.id && isElsewhere)) this.#catchUp(isElsewhere);
      },
    );
  }

  get id() {
    return this.#store.onCard.id;
  }

  /** When the series on the card was last changed, or opened. */
  get played() {
    return this.#store.onCard.played;
  }

  /** Resolves once every change so far has been stored, or has failed to be. */
  settled() {
    return this.#store.inTurn(async () => {});
  }

  /**
   * This tab's copy of a series, if it has changes that storage lacks.
   * @param {string} id
   */
  unsaved(id) {
    return [...this.#store.unsaved].find((copy) => copy.id === id);
  }

  /** Brings back what this tab had, or else the series that was played last. */
  async restore() {
    const copies = readJournal();
    const timeout = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("storage does not answer")));
    const { getSeries, getLastPlayed } = this.#store.database;
    try {
      const asked = Promise.all([getLastPlayed(), ...copies.map(({ id }) => getSeries(id))]);
      const [last, ...stored] = await Promise.race([asked, /** @type {Promise<never>} */ (timeout)]);
      for (const [index, copy] of copies.entries()) if (stored[index]?.text === copy.sent) copy.stored = copy.sent;
      if (last && copies.length === 0) copies.push(last.saved ? copyOf(last.saved, last.played) : newCopy(last.id));
    } catch (error) {
      this.#store.trouble.value = /** @type {Error} */ (error);
    }
    const [first = newCopy()] = copies;
    if (first.text) this.#show(first);
    else this.#store.onCard = first;
    for (const copy of copies) if (copy.text !== (copy.stored ?? "")) this.#store.save(copy);
    await Promise.race([this.#catchUp(true), timeout]).catch(() => {});
  }

  /**
   * Puts a new series on the card. The one that was there stays in the history.
   * @param {LaneCore} lane
   * @param {string} [id]
   * @returns {() => void} a way back to the one that was there, which takes the new one out of the history. The card's
   *   Undo takes it too, once it has nothing else to undo.
   */
  begin(lane, id) {
    const [goBack, copy] = [this.#wayBack(), newCopy(id)];
    const undo = () => {
      goBack();
      copy.text = copy.steps = "";
      this.#store.save(copy);
    };
    this.#put(Object.assign(copy, { text: lane.save() }), lane, undo);
    this.#save();
    return undo;
  }

  /**
   * Puts a game from the history on the card. That alone stores nothing, so no other tab takes it for play.
   * @param {string} id
   * @param {number} [game] its index in the series
   * @returns {Promise<(() => void) | null>} a way back, if another series was on the card
   */
  open(id, game) {
    return this.#store.inTurn(async () => {
      const saved = this.unsaved(id) ? undefined : await this.#store.database.getSeries(id);
      const copy = this.unsaved(id) ?? (saved && copyOf(saved, 0));
      if (!copy) throw new Error("that series is no longer in History");
      const goBack = id === this.id ? null : this.#wayBack();
      copy.played = Date.now();
      return this.#show(copy, game) ? goBack : null;
    });
  }

  #wayBack() {
    const [copy, lane] = [this.#store.onCard, this.#controller.lane];
    return () => {
      this.#put(copy, lane);
      if (copy.text) this.#save();
      else this.#record();
    };
  }

  /**
   * @param {Copy} copy
   * @param {LaneCore} lane
   * @param {() => void} [undoBeyond]
   */
  #put(copy, lane, undoBeyond) {
    this.#store.putOnCard(copy);
    this.#controller.setLane(lane, undoBeyond);
  }

  /**
   * @param {Copy} copy
   * @param {number} [game] the last by default
   */
  #show(copy, game = Number.POSITIVE_INFINITY) {
    try {
      const lane = openStored(copy.text, `${copy.steps}`, copy.id);
      lane.show(Math.min(game, lane.view().games - 1));
      this.#put(copy, lane);
      return true;
    } catch (error) {
      this.unreadable.value = error;
      return false;
    }
  }

  #record() {
    const [copy, { lane }] = [this.#store.onCard, this.#controller];
    const [text, steps] = [lane.save(), saveSteps(lane)];
    if (text === copy.text && steps === copy.steps) return;
    // An empty card may still have the id of a series that was deleted from it.
    Object.assign(copy, !copy.text && newCopy(), { text, steps });
    this.#save();
  }

  #save() {
    this.#store.onCard.played = Date.now();
    this.#store.save(this.#store.onCard);
  }

  /**
   * Takes up what another tab, or the history, did to this series.
   * @param {boolean} isElsewhere
   */
  #catchUp(isElsewhere) {
    const store = this.#store;
    const look = async () => {
      const copy = store.onCard;
      const [saved, last] = await Promise.all([store.database.getSeries(copy.id), store.database.getLastPlayed()]);
      // A ball that came meanwhile meets the change when it is saved.
      if (copy !== store.onCard || store.unsaved.has(copy) || (saved?.text ?? null) === copy.stored) return;
      const { shown, games, started, seriesStarted } = this.#controller.view;
      const played = Math.max(copy.played, last?.id === copy.id ? last.played : 0);
      // A tab that looks at an earlier game stays on it.
      if (saved) this.#show(copyOf(saved, played), shown < games - 1 ? shown : undefined);
      // The line-up stays, and so does the id, so that the series returns to the card if it is brought back.
      else this.#put(newCopy(copy.id), rematch(this.#controller.lane));
      const hasLostGames = saved ? started && this.#controller.view.games < games : seriesStarted;
      this.deletedFrom.value = hasLostGames && isElsewhere ? { id: copy.id } : null;
    };
    // If storage cannot be read, the card is all that there is.
    return store.inTurn(look).catch(() => {});
  }
}
