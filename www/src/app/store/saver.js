// Gets drafts into storage, one write at a time, and holds on to them for as long as that fails.

import { dismiss, notify } from "../common/notices.jsx";
import { load } from "../parts/load.js";
import { getEntry, swap } from "./database.js";
import { entryOf, newDraft } from "./drafts.js";

/** @import { Draft } from "./drafts.js" */

const RETRY_MS = 5000;

/**
 * @typedef {object} Owner
 * @property {(draft: Draft) => boolean} isOnCard
 * @property {() => void} remember called before and after each write
 * @property {(draft: Draft, merged: boolean) => void} saved `merged` if the draft took in another tab's changes
 */

export class Saver {
  /** @type {Set<Draft>} those with changes still to store, even after the card has moved on */
  unsaved = new Set();
  /** @type {Promise<void> | null} */
  #saving = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {Draft} draft */
  save(draft) {
    this.unsaved.delete(draft);
    this.unsaved.add(draft);
    if (this.#saving) this.#owner.remember();
    else this.#saving = this.#flush();
  }

  /** Resolves once there is no write under way. */
  async settled() {
    await this.#saving;
  }

  async #flush() {
    clearTimeout(this.#retry);
    try {
      // A set is walked live, so this also takes up the changes that come while it waits.
      for (const draft of this.unsaved) await this.#write(draft);
      dismiss("not-saving");
    } catch (error) {
      reportNotSaving(error);
      this.#retry = setTimeout(() => {
        this.#saving ??= this.#flush();
      }, RETRY_MS);
    }
    this.#saving = null;
  }

  /** @param {Draft} draft */
  async #write(draft) {
    const mine = entryOf(draft);
    const base = draft.stored === null ? null : { id: draft.id, added: draft.added, text: draft.stored };
    const state = this.#owner.isOnCard(draft) ? { current: { id: draft.id, played: draft.played } } : {};
    draft.sent = mine.text;
    this.#owner.remember();
    const made = await swap([{ from: base, to: mine.text ? mine : null }], state);
    // A series that another tab has bowled on is no longer this one's to take back.
    const text = made || !mine.text ? mine.text : await this.#merge(draft, base, mine, state);

    // If more has been bowled meanwhile, that builds on what was sent, and is merged in its turn.
    const isUpToDate = draft.text === mine.text && draft.steps === mine.steps;
    const merged = isUpToDate && text !== mine.text;
    if (merged) Object.assign(draft, { text, steps: "" });
    draft.stored = (isUpToDate ? text : mine.text) || null;
    if (isUpToDate) this.unsaved.delete(draft);
    this.#owner.remember();
    this.#owner.saved(draft, merged);
  }

  /**
   * Stores a draft whose series has been changed by another tab, or by the history.
   * @param {Draft} draft
   * @param {import("./database.js").Entry | null} base
   * @param {import("./database.js").Entry} mine
   * @param {Record<string, unknown>} state
   * @returns {Promise<string>} the text that is now stored
   */
  async #merge(draft, base, mine, state) {
    const [{ reconcile }, stored = null] = await Promise.all([load("history"), getEntry(mine.id)]);
    let outcome;
    try {
      outcome = reconcile(base, mine, stored);
    } catch {
      // What is stored cannot be read, so it is left as it is.
      draft.id = newDraft().id;
      outcome = { swaps: [{ from: null, to: { ...mine, id: draft.id } }], text: mine.text, displaced: 0 };
    }
    if (!(await swap(outcome.swaps, state))) return this.#merge(draft, base, mine, state);
    if (outcome.displaced > 0) {
      const see = { label: "See it", run: () => location.assign("#deleted") };
      notify("merged", "This game was changed elsewhere too. That version is in Recently deleted.", see);
    }
    return outcome.text;
  }
}

/** @param {unknown} error */
export function reportNotSaving(error) {
  /** @type {Record<string, string>} */
  const causes = {
    QuotaExceededError: "storage is full",
    VersionError: "a newer version of tenpin has the storage; reload",
  };
  const cause = causes[/** @type {Error} */ (error)?.name] ?? "this browser is not letting tenpin store anything";
  const backUp = { label: "Back up", run: () => location.assign("#files") };
  notify("not-saving", `Not saving: ${cause}. Games are held until this tab closes.`, backUp);
}
