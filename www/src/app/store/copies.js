// A tab's own copy of a series, and the journal from which it finds its copies again after a reload.

import { readSetting, writeSetting } from "./settings.js";

/** @import { SavedSeries } from "./database.js" */

/**
 * @typedef {object} Copy
 * @property {string} id
 * @property {number} added when it joined the history
 * @property {number} played when it was last changed, or put on the card
 * @property {string} text its latest state; empty if storage is to have none
 * @property {string} steps its undo steps
 * @property {string | null} stored the text that its changes build on, which storage has taken in
 * @property {string | null} sent the text that storage was last sent, which may or may not have arrived
 */

/** Begins the id of every series that is a league's match. */
export const MATCH_PREFIX = "match-";

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Copy} one with nothing in it */
export function newCopy(id = newId()) {
  return { id, added: Date.now(), played: Date.now(), text: "", steps: "", stored: null, sent: null };
}

/**
 * @param {SavedSeries} saved
 * @param {number} played
 * @returns {Copy}
 */
export function copyOf({ id, added, text, steps = "" }, played) {
  return { id, added, played, text, steps, stored: text, sent: null };
}

/**
 * @param {Copy} copy
 * @returns {SavedSeries}
 */
export function savedOf({ id, added, text, steps }) {
  return { id, added, text, steps };
}

/**
 * Session storage is written at once, so it covers a reload that comes before IndexedDB has answered, or while it is full.
 * @param {Copy} onCard
 * @param {Iterable<Copy>} unsaved
 */
export function writeJournal(onCard, unsaved) {
  writeSetting("sessionStorage", "draft", { ...onCard, others: [...unsaved].filter((copy) => copy !== onCard) });
}

/** @returns {Copy[]} what this tab had before a reload: first the one on the card, then any that were unsaved */
export function readJournal() {
  /** @type {(Copy & { others?: Copy[] }) | null} */
  const kept = readSetting("sessionStorage", "draft");
  if (!kept) return [];
  const { others = [], ...onCard } = kept;
  // Format 1 kept fewer fields.
  return [Object.assign(newCopy(), { played: 0 }, onCard), ...others];
}
