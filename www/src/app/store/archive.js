// Rust's copy of the whole history. It follows the store, and works out the changes that the store then makes.

import { History } from "../../wasm/history.js";
import { savedOf } from "./copies.js";
import { forgetting, isOld, storedImports } from "./imports.js";
import { useStored } from "./watch.js";

/** @import { Swap } from "../../wasm/history.js" */
/** @import { App } from "../app.d.ts" */
/** @import { SavedSeries } from "./database.js" */
/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Archive a new object whenever the history has changed, so it can be a hook's dependency
 * @property {History} history what is stored, and what this tab holds unsaved; never free it
 * @property {Error | null} problem why storage could not be read, if so
 */

/**
 * @typedef {object} Plan a change to the history
 * @property {Swap[]} swaps
 * @property {Record<string, unknown>} [state] stored with them, as `database.swap` takes it
 */

/** So many series are read in one turn, so that a ball never waits for the whole history. */
const BATCH = 1000;
const ATTEMPTS = 5;

export class StorageFull extends Error {
  message = "nothing was changed, because storage is full";
}

class Mirror {
  /** @type {Archive} */
  archive = { history: new History(), problem: null };
  /** @type {string | null} of the history as it was last read whole; null if it is to be read again */
  revision = null;
  /** @type {Map<string, SavedSeries>} what Rust has been given, so that a second look parses only what has changed */
  #known = new Map();
  /** @type {Set<string>} the series that have been saved since they were read */
  #stale = new Set();
  /** @type {{ after?: string | undefined, unseen: Set<string> } | null} how far a reading of everything has come */
  #reading = null;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    store.news.subscribe(({ id, isElsewhere }) => {
      if (id !== null) this.#stale.add(id);
      else if (isElsewhere) this.revision = null;
    });
  }

  /**
   * Runs a job in a turn in which the copy is up to date.
   * @template T
   * @param {(archive: Archive) => Promise<T>} job
   * @returns {Promise<T>}
   */
  async whenCurrent(job) {
    const done = await this.#store.inTurn(async () => (await this.#catchUp()) && { value: await job(this.archive) });
    return done ? done.value : this.whenCurrent(job);
  }

  /** @returns {Promise<boolean>} false if there is more to read */
  async #catchUp() {
    let problem = null;
    try {
      if (!(await this.#readMore())) return false;
    } catch (cause) {
      this.revision = null;
      problem = this.archive.problem ?? new Error("this browser is not letting tenpin read its saved games", { cause });
    }
    for (const copy of this.#store.unsaved) this.take(copy.id, copy.text ? savedOf(copy) : null);
    if (problem !== this.archive.problem) this.archive = { ...this.archive, problem };
    return true;
  }

  async #readMore() {
    const { getBatch, getSeries, getState } = this.#store.database;
    const revision = (await getState("revision")) ?? "";
    if (revision !== this.revision)
      [this.revision, this.#reading] = [revision, { unseen: new Set(this.#known.keys()) }];
    if (this.#reading) {
      const [reading, batch] = [this.#reading, await getBatch(this.#reading.after, BATCH)];
      for (const saved of batch) {
        reading.unseen.delete(`${saved.id}`);
        this.take(`${saved.id}`, saved);
      }
      reading.after = batch.at(-1)?.id;
      if (batch.length === BATCH) return false;
      for (const id of reading.unseen) this.take(id, null);
      this.#reading = null;
    }
    for (const id of [...this.#stale]) {
      this.#stale.delete(id);
      this.take(id, await getSeries(id));
    }
    return this.revision !== null;
  }

  /**
   * @param {string} id
   * @param {SavedSeries | null | undefined} saved
   */
  take(id, saved) {
    const [was, { history }] = [this.#known.get(id), this.archive];
    if (saved ? was && was.text === saved.text && was.steps === saved.steps : !was) return;
    this.archive = { ...this.archive };
    if (!saved) {
      this.#known.delete(id);
      history.forget(id);
      return;
    }
    this.#known.set(id, saved);
    try {
      history.put(saved);
    } catch {
      // A damaged record may hold anything; as text it can still be reported and backed up.
      const text = typeof saved.text === "string" ? saved.text : `${JSON.stringify(saved.text)}`;
      history.put({ id, added: Number(saved.added) || 0, text });
    }
  }
}

/** @type {WeakMap<Store, Mirror>} */
const mirrors = new WeakMap();

/** @param {App} app */
function mirrorOf(app) {
  const mirror = mirrors.get(app.store) ?? new Mirror(app.store);
  if (!mirrors.has(app.store)) {
    mirrors.set(app.store, mirror);
    // What has had its time can just as well be dropped on another visit.
    const tidy = async (/** @type {History} */ history) => ({
      swaps: history.expiry(),
      state: forgetting((await storedImports(app.store)).filter(isOld)),
    });
    change(app, tidy).catch(() => {});
  }
  return mirror;
}

/**
 * The history as it is now.
 * @param {App} app
 */
export function openArchive(app) {
  return mirrorOf(app).whenCurrent(async (archive) => archive);
}

/**
 * The history for a view, which is drawn again whenever any tab changes it. It is null while it loads.
 * @param {App} app
 */
export function useArchive(app) {
  return useStored(app.store, () => openArchive(app)).value ?? null;
}

/**
 * Works out a change and stores all of it or none. If another tab got there first, it is worked out again.
 * @template {Plan} Planned
 * @param {App} app
 * @param {(history: History) => Planned | Promise<Planned>} plan
 * @returns {Promise<Planned>} what was stored; it rejects with an error for the user
 */
export async function change(app, plan) {
  const mirror = mirrorOf(app);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const stored = await mirror.whenCurrent(async ({ history, problem }) => {
      if (problem) throw problem;
      const planned = await plan(history);
      return (await commit(app, mirror, planned)) && planned;
    });
    if (stored) return stored;
  }
  throw new Error("nothing was changed, because another tab keeps changing the history; try again");
}

/**
 * @param {App} app
 * @param {Mirror} mirror
 * @param {Plan} plan
 */
async function commit(app, mirror, { swaps, state = {} }) {
  if (swaps.length + Object.keys(state).length === 0) return true;
  if (swaps.some(({ from }) => from && app.current.unsaved(from.id))) {
    throw new Error("nothing was changed, because that series has yet to be saved");
  }
  if (mirror.revision === null) return false;
  const revision = await app.store.commit(swaps, state, mirror.revision).catch((cause) => {
    if (cause?.name === "QuotaExceededError") throw new StorageFull();
    throw new Error("nothing was changed, because this browser is not letting tenpin store it", { cause });
  });
  // News from another tab may have come during the write.
  if (mirror.revision !== null) mirror.revision = revision;
  if (revision === null) return false;
  for (const { from, to } of swaps) mirror.take((to ?? from)?.id ?? "", to);
  return true;
}
