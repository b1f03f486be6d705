// Keeps the series on the card in storage, through reloads, crashes, other tabs and a full disk.

import { Lane } from "../../src/js/engine.js";
import { sentence } from "../element/dom.js";
import { dismiss, notify } from "./notices.js";
import { readSetting, writeSetting } from "./settings.js";
import { getCurrent, getEntry, swap } from "./store.js";
import { today } from "./today.js";

/**
 * @typedef {object} Draft a series in this tab
 * @property {string} id
 * @property {string} text its latest state
 * @property {string} steps its undo steps
 * @property {string | null} stored what storage is known to hold
 * @property {string | null} sent what storage was last sent, which may or may not have arrived
 */

/** How long the page waits for storage before it lets play begin without. */
const PATIENCE_MS = 4000;

export class Keeper {
  #controller;
  #draft = newDraft();
  /** @type {Set<Draft>} those with changes still to store, even after the card has moved on */
  #unsaved = new Set();
  /** @type {Promise<void> | null} */
  #saving = null;
  #channel = new BroadcastChannel("tenpin");
  #askedToPersist = false;

  /** @param {import("../element/controller.js").Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    controller.listeners.add((byUser) => byUser && this.#record());
    this.#channel.onmessage = () => this.#catchUp();
    addEventListener("focus", () => this.#catchUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
  }

  get id() {
    return this.#draft.id;
  }

  /** Brings back what this tab had, or else the series that was played last. */
  async restore() {
    /** @type {Draft | null} */
    const mine = readSetting("sessionStorage", "draft");
    const timeout = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("storage does not answer")));
    let draft = mine;
    try {
      draft = await Promise.race([recall(mine), /** @type {Promise<never>} */ (timeout)]);
    } catch (error) {
      reportNotSaving(error);
    }
    if (draft && this.#show(draft) && draft.text !== draft.stored) this.#store();
  }

  /**
   * Puts a new series on the card. The one that was there stays in the history.
   * @param {Lane} lane
   * @returns {() => void} a way back to the one that was there
   */
  begin(lane) {
    const [draft, before] = [this.#draft, this.#controller.lane];
    this.#draft = newDraft();
    this.#controller.setLane(lane);
    this.#record();
    return () => {
      this.#draft = draft;
      this.#controller.setLane(before);
      if (this.#unsaved.has(draft) || draft.stored === null) this.#record();
      else this.open(draft.id, this.#controller.view.shown, draft.steps);
    };
  }

  /**
   * Puts a game from the history on the card.
   * @param {string} id
   * @param {number} game its index in the series
   */
  async open(id, game, steps = "") {
    await this.settled();
    const entry = await getEntry(id);
    if (!entry || !this.#show({ id, text: entry.text, steps, stored: entry.text, sent: null })) return;
    this.#controller.act((lane) => lane.show(game));
  }

  /** Tells every tab, this one too, that the history was changed from outside the card. */
  async historyChanged() {
    this.#channel.postMessage(null);
    await this.#catchUp();
  }

  /** Resolves once there is no write under way. */
  async settled() {
    await this.#saving;
  }

  /** @param {Draft} draft */
  #show(draft) {
    try {
      const lane = Lane.open(`${draft.text}`, `${draft.steps}`);
      this.#draft = draft;
      this.#controller.setLane(lane);
      this.#remember();
      return true;
    } catch (error) {
      notify("unreadable", `A saved game could not be opened. ${sentence(error)} It is kept as it is.`);
      return false;
    }
  }

  #record() {
    const { lane } = this.#controller;
    lane.stamp(today());
    Object.assign(this.#draft, { text: lane.save(), steps: lane.saveSteps() });
    this.#store();
  }

  #store() {
    this.#unsaved.delete(this.#draft);
    this.#unsaved.add(this.#draft);
    if (this.#saving) this.#remember();
    else this.#saving = this.#flush();
  }

  /** Session storage is written at once, so it covers a reload that comes before IndexedDB has answered. */
  #remember() {
    // Without the undo steps, which are too long to write while a tap waits.
    writeSetting("sessionStorage", "draft", { ...this.#draft, steps: "" });
  }

  async #flush() {
    try {
      // A set is walked live, so this also takes up the changes that come while it waits.
      for (const draft of this.#unsaved) await this.#write(draft);
      dismiss("not-saving");
      if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
      this.#askedToPersist = true;
    } catch (error) {
      reportNotSaving(error);
    }
    this.#saving = null;
  }

  /** @param {Draft} draft */
  async #write(draft) {
    const { id, text, steps, stored } = draft;
    draft.sent = text;
    this.#remember();
    if (await swap([{ id, from: stored, to: text }], draft === this.#draft ? { id, text, steps } : undefined)) {
      draft.stored = text;
      if (draft.text === text && draft.steps === steps) this.#unsaved.delete(draft);
      this.#remember();
      this.#channel.postMessage(null);
      return;
    }
    Object.assign(draft, { id: newDraft().id, stored: null });
    notify("forked", "Another tab changed this game too. Both versions are kept; the other is in History.");
    await this.#write(draft);
  }

  /** Takes up what another tab, or the history, did to this series. */
  async #catchUp() {
    const [draft, known] = [this.#draft, this.#draft.stored];
    if (known === null) return;
    const latest = await recall({ ...draft, text: known }).catch(() => draft);
    if (draft !== this.#draft || this.#unsaved.has(draft) || draft.stored !== known || latest?.text === known) return;
    if (latest) {
      this.#show(latest);
      return;
    }
    this.#draft = newDraft();
    this.#controller.setLane(this.#controller.lane.rematch());
    this.#record();
  }
}

/**
 * The latest state of a tab's series, or of the one played last; null if it is gone.
 * @param {Draft | null} mine
 * @returns {Promise<Draft | null>}
 */
async function recall(mine) {
  const current = await getCurrent();
  const id = mine?.id ?? current?.id;
  const entry = typeof id === "string" ? await getEntry(id) : undefined;
  if (mine && mine.text !== mine.stored && entry?.text !== mine.text) {
    return entry?.text === mine.sent ? { ...mine, stored: mine.sent } : mine;
  }
  if (!entry) return null;
  const steps = current?.id === id && current?.text === entry.text ? current.steps : "";
  return { id: entry.id, text: entry.text, steps, stored: entry.text, sent: null };
}

/** @returns {Draft} */
function newDraft() {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
  return { id, text: "", steps: "", stored: null, sent: null };
}

/** @param {unknown} error */
function reportNotSaving(error) {
  /** @type {Record<string, string>} */
  const causes = {
    QuotaExceededError: "storage is full",
    VersionError: "a newer version of tenpin has the storage; reload",
  };
  const cause = causes[/** @type {Error} */ (error)?.name] ?? "this browser is not letting tenpin store anything";
  notify("not-saving", `Not saving: ${cause}. Play on, and use Share to keep the scores.`);
}
