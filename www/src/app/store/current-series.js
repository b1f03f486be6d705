// Keeps the series on the card in step with storage, through reloads, crashes and other tabs.

import { sentence } from "../../ui/text.js";
import { openStored, rematch, saveSteps } from "../../wasm/lane.js";
import { notify } from "../common/notices.jsx";
import { getEntry } from "./database.js";
import { draftOf, entryOf, latestDraft, newDraft, refreshed, remember, remembered } from "./drafts.js";
import { reportNotSaving, Saver } from "./saver.js";

/** @import { LaneCore } from "../../wasm/lane.js" */
/** @import { Draft } from "./drafts.js" */

/** Tabs tell each other on it that storage has changed. */
export const CHANNEL = "tenpin";
/** How long the page waits for storage before it lets play begin without. */
const PATIENCE_MS = 4000;

export class CurrentSeries {
  #controller;
  #draft = newDraft();
  #channel = new BroadcastChannel(CHANNEL);
  #saver = new Saver({
    isOnCard: (draft) => draft === this.#draft,
    remember: () => remember(this.#draft, this.#saver.unsaved),
    saved: (draft, merged) => {
      if (merged && draft === this.#draft) this.#follow(draft);
      this.#channel.postMessage(null);
    },
  });

  /** @param {import("../../card/controller.js").Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    controller.listeners.add((userChange) => userChange && this.#record());
    this.#channel.onmessage = () => this.#catchUp();
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
  }

  get id() {
    return this.#draft.id;
  }

  /** When the series on the card was last changed, or opened. */
  get played() {
    return this.#draft.played;
  }

  /** The series that this tab holds and storage does not, as they would be stored. */
  unsaved() {
    return [...this.#saver.unsaved].filter((draft) => draft.text).map(entryOf);
  }

  /** Resolves once there is no write under way. */
  settled() {
    return this.#saver.settled();
  }

  /** Brings back what this tab had, or else the series that was played last. */
  async restore() {
    /** @type {(Draft | null)[]} */
    let drafts = remembered();
    const timeout = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("storage does not answer")));
    try {
      const found = Promise.all(drafts.length > 0 ? remembered().map(refreshed) : [latestDraft()]);
      drafts = await Promise.race([found, /** @type {Promise<never>} */ (timeout)]);
    } catch (error) {
      reportNotSaving(error);
    }
    if (drafts[0]?.text) this.#show(drafts[0]);
    for (const draft of drafts) if (draft && draft.text !== (draft.stored ?? "")) this.#saver.save(draft);
  }

  /**
   * Puts a new series on the card. The one that was there stays in the history.
   * @param {LaneCore} lane
   * @returns {() => void} a way back to the one that was there, which takes the new one out of the history
   */
  begin(lane) {
    const goBack = this.#wayBack();
    const draft = newDraft();
    this.#draft = draft;
    this.#controller.setLane(lane);
    this.#record();
    return () => {
      goBack();
      draft.text = draft.steps = "";
      this.#saver.save(draft);
    };
  }

  /**
   * Puts a game from the history on the card.
   * @param {string} id
   * @param {number} game its index in the series
   * @returns {Promise<(() => void) | null>} a way back, if another series was on the card
   */
  async open(id, game) {
    await this.settled();
    const goBack = id === this.id ? null : this.#wayBack();
    const held = [...this.#saver.unsaved].find((draft) => draft.id === id);
    const entry = held ? undefined : await getEntry(id);
    const draft = held ?? (entry && draftOf(entry, 0));
    if (!draft) throw new Error("that series is no longer in History");
    if (!this.#show(draft, game)) return null;
    this.#touch();
    return goBack;
  }

  /** Tells every tab, this one too, that the history was changed from outside the card. */
  async historyChanged() {
    this.#channel.postMessage(null);
    await this.#catchUp();
  }

  #wayBack() {
    const [draft, lane] = [this.#draft, this.#controller.lane];
    return () => {
      this.#draft = draft;
      this.#controller.setLane(lane);
      if (draft.text) this.#touch();
      else this.#record();
    };
  }

  /**
   * @param {Draft} draft
   * @param {number} [game] the last by default
   */
  #show(draft, game = Number.POSITIVE_INFINITY) {
    try {
      const lane = openStored(draft.text, `${draft.steps}`, draft.id);
      lane.show(Math.min(game, lane.view().games - 1));
      this.#draft = draft;
      this.#controller.setLane(lane);
      remember(draft, this.#saver.unsaved);
      return true;
    } catch (error) {
      notify("unreadable", `${sentence(error)} It is kept as it is.`);
      return false;
    }
  }

  /**
   * Shows a later state of the series. A tab that looks at an earlier game stays on it.
   * @param {Draft} draft
   */
  #follow(draft) {
    const { shown, games } = this.#controller.view;
    this.#show(draft, shown < games - 1 ? shown : undefined);
  }

  #record() {
    const { lane } = this.#controller;
    const [text, steps] = [lane.save(), saveSteps(lane)];
    if (text === this.#draft.text && steps === this.#draft.steps) return;
    Object.assign(this.#draft, { text, steps });
    this.#touch();
  }

  /** Stores the series on the card as the one played last. */
  #touch() {
    this.#draft.played = Date.now();
    this.#saver.save(this.#draft);
  }

  /** Takes up what another tab, or the history, did to this series. */
  async #catchUp() {
    const draft = this.#draft;
    const known = draft.stored;
    if (known === null) return;
    const entry = await getEntry(draft.id).catch(() => null);
    const hasMovedOn = draft !== this.#draft || this.#saver.unsaved.has(draft) || draft.stored !== known;
    if (entry === null || hasMovedOn || entry?.text === known) return;
    if (entry) this.#follow(draftOf(entry, Date.now()));
    else {
      // It was deleted. The line-up stays, and is stored with its first change.
      this.#draft = newDraft();
      this.#controller.setLane(rematch(this.#controller.lane));
      remember(this.#draft, this.#saver.unsaved);
    }
  }
}
