// The one store. It owns the database, the channel to other tabs, the queue and whatever is not saved yet.

import { signal } from "@preact/signals";
import { newCopy, newId, savedOf, writeJournal } from "./copies.js";
import * as database from "./database.js";

/** @import { Copy } from "./copies.js" */
/** @import { SavedSeries, Swap } from "./database.js" */

/**
 * @typedef {object} News that storage has changed
 * @property {string | null} id of the one series that was saved; null if anything may have changed
 * @property {boolean} isElsewhere whether another tab had a hand in it
 */

const RETRY_MS = 5000;

export class Store {
  /** For reading. Every write goes through `save` or `commit`. */
  database = /** @type {Omit<typeof database, "swap">} */ (database);
  /** The series on this tab's card. */
  onCard = newCopy();
  /** @type {Set<Copy>} those with changes still to store, even after the card has moved on */
  unsaved = new Set();
  /** The latest change to storage, by any tab. */
  news = signal(/** @type {News} */ ({ id: null, isElsewhere: false }));
  /** Why something cannot be saved, if so. */
  trouble = signal(/** @type {Error | null} */ (null));
  /** How many versions have given way to another tab's, or made them do so. */
  displaced = signal(0);
  #loadReconcile;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #channel = new BroadcastChannel("tenpin");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /** @param {() => Promise<typeof import("../../wasm/history.js").reconcile>} loadReconcile only two tabs need it */
  constructor(loadReconcile) {
    this.#loadReconcile = loadReconcile;
    this.#channel.onmessage = ({ data }) => this.#tell({ id: data, isElsewhere: true });
    // A tab that was frozen has missed its messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.#tell({ id: null, isElsewhere: true }));
  }

  /**
   * Runs a job after all that were asked for before it, and alone. It must not wait for another.
   * @template T
   * @param {() => Promise<T>} job
   */
  inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Copy} copy */
  putOnCard(copy) {
    this.onCard = copy;
    this.#keepJournal();
  }

  /**
   * Stores a series that was changed on the card, and holds on to it for as long as that fails.
   * @param {Copy} copy
   */
  save(copy) {
    this.unsaved.add(copy);
    this.#keepJournal();
    this.#saveAll();
  }

  /**
   * Stores a change to the history, from within a turn: all of it, or none if the history has changed meanwhile.
   * @param {Swap[]} swaps
   * @param {Record<string, unknown>} state as `database.swap` takes it
   * @param {string} revision of the history that the change was worked out from
   * @returns {Promise<string | null>} the new revision, if it was stored
   */
  async commit(swaps, state, revision) {
    // Storage that is full refuses any write, so a change that only erases must make none.
    const next = swaps.some(({ to }) => to) ? newId() : "";
    if (!(await database.swap(swaps, { ...state, revision: next }, revision))) return null;
    this.#announce({ id: null, isElsewhere: false });
    // There may be room now.
    this.#saveAll();
    return next;
  }

  #keepJournal() {
    writeJournal(this.onCard, this.unsaved);
  }

  /** @param {News} news */
  #tell(news) {
    this.news.value = news;
  }

  /** @param {News} news */
  #announce(news) {
    this.#channel.postMessage(news.id);
    this.#tell(news);
  }

  #saveAll() {
    this.inTurn(async () => {
      clearTimeout(this.#retry);
      /** @type {Error[]} */
      const errors = [];
      for (const copy of [...this.unsaved]) await this.#write(copy).catch((error) => errors.push(error));
      this.trouble.value = errors[0] ?? null;
      if (errors.length > 0) this.#retry = setTimeout(() => this.#saveAll(), RETRY_MS);
    });
  }

  /** @param {Copy} copy */
  async #write(copy) {
    const mine = savedOf(copy);
    const base = copy.stored === null ? null : { ...mine, text: copy.stored };
    const state = copy === this.onCard ? { current: { id: copy.id, played: copy.played } } : {};
    copy.sent = mine.text;
    this.#keepJournal();
    const isAsSeen = await database.swap([{ from: base, to: mine.text ? mine : null }], state);
    // A series that another tab has bowled on is no longer this one's to take back.
    if (!isAsSeen && mine.text) await this.#saveOver(base, mine, state);

    // If more has been bowled meanwhile, that builds on what was sent.
    copy.stored = mine.text || null;
    if (copy.text === mine.text && copy.steps === mine.steps) this.unsaved.delete(copy);
    this.#keepJournal();
    this.#announce({ id: copy.id, isElsewhere: !isAsSeen });
  }

  /**
   * Stores a series that has been changed elsewhere too since `base`.
   * @param {SavedSeries | null} base
   * @param {SavedSeries} mine
   * @param {Record<string, unknown>} state
   * @returns {Promise<void>}
   */
  async #saveOver(base, mine, state) {
    const reconcile = await this.#loadReconcile().catch((cause) => {
      throw new DOMException(cause.message, "MergeError");
    });
    const { swaps, displaced } = reconcile(base, mine, (await database.getSeries(mine.id)) ?? null);
    if (!(await database.swap(swaps, state))) return this.#saveOver(base, mine, state);
    this.displaced.value += displaced;
  }
}
