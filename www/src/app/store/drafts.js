// A series as one tab has it, and how a tab finds its own again.

import { getEntry, getState } from "./database.js";
import { readSetting, writeSetting } from "./settings.js";

/** @import { Entry } from "./database.js" */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {number} added when it joined the history
 * @property {number} played when it was last changed, or put on the card
 * @property {string} text its latest state; empty if it is to be taken out of storage
 * @property {string} steps its undo steps
 * @property {string | null} stored the text that storage was last known to hold
 * @property {string | null} sent the text that storage was last sent, which may or may not have arrived
 */

/** @returns {Draft} */
export function newDraft() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { id, added: Date.now(), played: Date.now(), text: "", steps: "", stored: null, sent: null };
}

/**
 * @param {Entry} entry
 * @param {number} played
 * @returns {Draft}
 */
export function draftOf({ id, added, text, steps = "" }, played) {
  return { id, added, played, text, steps, stored: text, sent: null };
}

/**
 * @param {Draft} draft
 * @returns {Entry}
 */
export function entryOf({ id, added, text, steps }) {
  return { id, added, text, steps };
}

/**
 * Session storage is written at once, so it covers a reload that comes before IndexedDB has answered, or while it is full.
 * @param {Draft} onCard
 * @param {Iterable<Draft>} unsaved
 */
export function remember(onCard, unsaved) {
  writeSetting("sessionStorage", "draft", { ...onCard, others: [...unsaved].filter((draft) => draft !== onCard) });
}

/** @returns {Draft[]} what this tab had before a reload: first the one on the card, then any that were unsaved */
export function remembered() {
  /** @type {(Draft & { others?: Draft[] }) | null} */
  const kept = readSetting("sessionStorage", "draft");
  if (!kept) return [];
  const { others = [], ...onCard } = kept;
  // Format 1 kept fewer fields.
  return [Object.assign(newDraft(), { played: 0 }, onCard), ...others];
}

/**
 * A remembered draft, brought up to date with storage; null if it has been deleted.
 * @param {Draft} draft
 * @returns {Promise<Draft | null>}
 */
export async function refreshed(draft) {
  const entry = await getEntry(draft.id);
  if (draft.text === draft.stored || entry?.text === draft.text) return entry ? draftOf(entry, draft.played) : null;
  return {
    ...draft,
    added: entry?.added ?? draft.added,
    stored: entry?.text === draft.sent ? draft.sent : draft.stored,
  };
}

/** The series that was played last, in any tab. */
export async function latestDraft() {
  const current = await getState("current");
  const entry = typeof current?.id === "string" ? await getEntry(current.id) : undefined;
  return entry ? draftOf(entry, current.played ?? 0) : null;
}
