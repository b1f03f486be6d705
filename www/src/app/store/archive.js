// Keeps Rust's copy of the history in step with storage, and stores the changes that it works out.

import { useEffect, useState } from "preact/hooks";
import { sentence } from "../../ui/text.js";
import { History } from "../../wasm/history.js";

/** @import { Swap } from "../../wasm/history.js" */
/** @import { App } from "../app.d.ts" */
/** @import { Entry } from "./database.js" */

/**
 * @typedef {object} Archive a new object whenever the history has changed, so it can be a hook's dependency
 * @property {History} history what is stored, and what this tab holds unsaved; never free it
 * @property {Error | null} problem why storage could not be read, if so
 */

const BATCH = 1000;
const ATTEMPTS = 5;

const history = new History();
/** @type {Archive} */
let archive = { history, problem: null };
/** @type {Map<string, Entry>} what Rust has been given, so that a second look parses only what has changed */
const known = new Map();
/** @type {Set<string>} the series that this tab has had on the card or unsaved since the last look */
let own = new Set();
let isStale = true;
let hasChanged = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<() => void>} */
const watchers = new Set();

function markStale() {
  isStale = true;
  for (const watcher of watchers) watcher();
}
new BroadcastChannel("tenpin").onmessage = markStale;
// A tab that was frozen has missed its messages.
document.addEventListener("visibilitychange", () => document.hidden || markStale());

/**
 * The history as it is now.
 * @param {App} app
 */
export function openArchive(app) {
  return inTurn(() => catchUp(app));
}

/**
 * The history for a view, which is drawn again whenever any tab changes it. It is null while it loads.
 * @param {App} app
 */
export function useArchive(app) {
  const [current, setCurrent] = useState(/** @type {Archive | null} */ (null));
  useEffect(() => {
    const look = () => openArchive(app).then(setCurrent);
    watchers.add(look);
    look();
    return () => watchers.delete(look);
  }, [app]);
  return current;
}

/**
 * Works out a change and stores all of it or none. If another tab got there first, it is worked out again.
 * @template {{ swaps: Swap[] }} Plan
 * @param {App} app
 * @param {(history: History) => Plan} plan
 * @returns {Promise<Plan>} what was stored; it rejects with an error for the user
 */
export async function change(app, plan) {
  const planned = await inTurn(async () => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { problem } = await catchUp(app);
      if (problem) throw problem;
      const planned = plan(history);
      if (await store(app, planned.swaps)) return planned;
      isStale = true;
    }
    throw new Error("nothing was changed, because another tab keeps changing the same series; try again");
  });
  if (planned.swaps.length > 0) await app.current.historyChanged();
  return planned;
}

/**
 * Says what was done, with a button that takes it back.
 * @param {App} app
 * @param {string} message
 * @param {Swap[]} swaps as `change` stored them
 */
export function offerUndo(app, message, swaps) {
  const run = () =>
    change(app, (history) => ({ swaps: history.reversal(swaps) })).then(
      () => app.notify("undo", "Undone."),
      (error) => offerUndo(app, sentence(error), swaps),
    );
  app.notify("undo", message, swaps.length > 0 ? { label: "Undo", run } : undefined);
}

/**
 * @template T
 * @param {() => Promise<T>} job
 */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/**
 * @param {App} app
 * @param {Swap[]} swaps
 */
async function store(app, swaps) {
  if (swaps.length === 0) return true;
  const unsaved = new Set(app.current.unsaved().map(({ id }) => id));
  if (swaps.some(({ from }) => from && unsaved.has(from.id))) {
    throw new Error("nothing was changed, because that series has yet to be saved");
  }
  const made = await app.store.swap(swaps).catch((cause) => {
    const why =
      cause?.name === "QuotaExceededError" ? "storage is full" : "this browser is not letting tenpin store it";
    throw new Error(`nothing was changed, because ${why}`, { cause });
  });
  if (!made) return false;
  for (const { from, to } of swaps) take((to ?? from)?.id ?? "", to);
  for (const watcher of watchers) watcher();
  return true;
}

/** @param {App} app */
async function catchUp(app) {
  await app.current.settled();
  const unsaved = new Map(app.current.unsaved().map((entry) => [entry.id, entry]));
  // Word of this tab's latest save may still be on its way.
  const toCheck = [...own, app.current.id].filter((id) => !unsaved.has(id));
  own = new Set([app.current.id, ...unsaved.keys()]);
  let problem = null;
  try {
    if (isStale) await readAll(app, unsaved);
    else for (const id of toCheck) take(id, await app.store.getEntry(id));
  } catch (cause) {
    isStale = true;
    problem = archive.problem ?? new Error("this browser is not letting tenpin read its saved games", { cause });
  }
  for (const [id, entry] of unsaved) take(id, entry);
  if (hasChanged || problem !== archive.problem) archive = { history, problem };
  hasChanged = false;
  return archive;
}

/**
 * @param {App} app
 * @param {Map<string, Entry>} unsaved
 */
async function readAll(app, unsaved) {
  isStale = false;
  const gone = new Set(known.keys());
  let batch = await app.store.getEntries(undefined, BATCH);
  while (batch.length > 0) {
    for (const entry of batch) {
      const id = `${entry.id}`;
      gone.delete(id);
      if (!unsaved.has(id)) take(id, entry);
    }
    batch = batch.length < BATCH ? [] : await app.store.getEntries(batch.at(-1)?.id, BATCH);
  }
  for (const id of gone) if (!unsaved.has(id)) take(id, null);

  const expired = history.expiry();
  // They are not shown, so if they cannot be dropped now it will do later.
  if (expired.length > 0) await store(app, expired).catch(() => {});
}

/**
 * @param {string} id
 * @param {Entry | null | undefined} entry
 */
function take(id, entry) {
  const was = known.get(id);
  if (entry ? was && was.text === entry.text && was.steps === entry.steps : !was) return;
  hasChanged = true;
  if (!entry) {
    known.delete(id);
    history.forget(id);
    return;
  }
  known.set(id, entry);
  try {
    history.put(entry);
  } catch {
    // A damaged entry may hold anything; as text it can still be reported and backed up.
    const text = typeof entry.text === "string" ? entry.text : `${JSON.stringify(entry.text)}`;
    history.put({ id, added: Number(entry.added) || 0, text });
  }
}
