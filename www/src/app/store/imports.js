// The latest imports, which are stored with the changes that they made so that they can be undone after a reload.

/** @import { Store } from "./store.js" */
/** @import { Swap } from "./database.js" */

/**
 * @typedef {object} Import
 * @property {number} at when it was made, in milliseconds; it is also its key
 * @property {string} name of what it came from
 * @property {import("../../wasm/history.js").MergeCounts} effect
 */

const MOST_KEPT = 5;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * @param {Store} store
 * @returns {Promise<Import[]>} the latest first
 */
export async function storedImports(store) {
  return (await store.database.getStates("import ")).reverse();
}

/**
 * @param {Store} store
 * @param {Import} made
 * @returns {Promise<Swap[] | undefined>} what it changed, unless it has been undone or forgotten
 */
export function swapsOf(store, { at }) {
  return store.database.getState(`swaps ${at}`);
}

/**
 * The state to store with an import.
 * @param {Store} store
 * @param {Import} made
 * @param {Swap[]} swaps
 */
export async function remembering(store, made, swaps) {
  const oldest = (await storedImports(store)).slice(MOST_KEPT - 1);
  return { ...forgetting(oldest), [`import ${made.at}`]: made, [`swaps ${made.at}`]: swaps };
}

/**
 * The state that takes these imports out of storage.
 * @param {Import[]} imports
 */
export function forgetting(imports) {
  return Object.fromEntries(imports.flatMap(({ at }) => ["import", "swaps"].map((kind) => [`${kind} ${at}`, null])));
}

/** @param {Import} made */
export function isOld({ at }) {
  return Date.now() - at > KEPT_MS;
}
