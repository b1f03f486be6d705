// The one store. It owns the database, the channel to other tabs, the queue and whatever is not saved yet.

import { dismiss, notify } from "../common/notices.jsx";
import { load } from "../parts/load.js";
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
  /** @type {Set<(news: News) => void>} */
  #watchers = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #channel = new BroadcastChannel("tenpin");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  constructor() {
    this.#channel.onmessage = ({ data }) => this.#tell({ id: data, isElsewhere: true });
    // A tab that was frozen has missed its messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.#tell({ id: null, isElsewhere: true }));
  }

  /**
   * @param {(news: News) => void} watcher
   * @returns {() => void} a way to stop
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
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
    for (const watcher of this.#watchers) watcher(news);
  }

  /** @param {News} news */
  #announce(news) {
    this.#channel.postMessage(news.id);
    this.#tell(news);
  }

  #saveAll() {
    this.inTurn(async () => {
      clearTimeout(this.#retry);
      /** @type {unknown[]} */
      const errors = [];
      for (const copy of [...this.unsaved]) await this.#write(copy).catch((error) => errors.push(error));
      if (errors.length === 0) return dismiss("not-saving");
      reportNotSaving(errors[0]);
      this.#retry = setTimeout(() => this.#saveAll(), RETRY_MS);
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
    if (!isAsSeen && mine.text) await saveOver(base, mine, state);

    // If more has been bowled meanwhile, that builds on what was sent.
    copy.stored = mine.text || null;
    if (copy.text === mine.text && copy.steps === mine.steps) this.unsaved.delete(copy);
    this.#keepJournal();
    this.#announce({ id: copy.id, isElsewhere: !isAsSeen });
  }
}

/**
 * Stores a series that has been changed elsewhere too since `base`.
 * @param {SavedSeries | null} base
 * @param {SavedSeries} mine
 * @param {Record<string, unknown>} state
 * @returns {Promise<void>}
 */
async function saveOver(base, mine, state) {
  const { reconcile } = await load("history").catch((cause) => {
    throw new DOMException(cause.message, "MergeError");
  });
  const { swaps, displaced } = reconcile(base, mine, (await database.getSeries(mine.id)) ?? null);
  if (!(await database.swap(swaps, state))) return saveOver(base, mine, state);
  const see = { label: "See it", run: () => location.assign("#deleted") };
  if (displaced > 0)
    notify("merged", "Another tab changed this game too. The earlier version is in Recently deleted.", see);
}

/** @param {unknown} error */
export function reportNotSaving(error) {
  /** @type {Record<string, string>} */
  const causes = {
    QuotaExceededError: "storage is full",
    VersionError: "a newer version of tenpin has the storage; reload",
    MergeError: "another tab has changed this series too; reload to keep both changes",
  };
  const cause = causes[/** @type {Error} */ (error)?.name] ?? "this browser is not letting tenpin store anything";
  const backUp = { label: "Back up", run: () => location.assign("#backup") };
  notify("not-saving", `Not saving: ${cause}. Games are held until this tab closes.`, backUp);
}
