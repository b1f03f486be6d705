// The IndexedDB database, which `docs/formats.md` describes. It never looks inside a series.

import { openDB } from "idb";

/** @typedef {{ id: string, added: number, text: string }} Entry one series, and when it joined the history */
/** @typedef {{ id: string, text: string, steps: string }} Current the series last played, with its undo steps */
/** @typedef {{ series: { key: string, value: Entry }, state: { key: "current", value: Current } }} Schema */

/** Without it, Chromium reports a write as done while a crash could still lose it. */
const DURABLE = /** @type {const} */ ({ durability: "strict" });

/** @type {Promise<import("idb").IDBPDatabase<Schema>> | null} */
let connection = null;

/** Connects on first use, and again after a failure. */
async function connect() {
  const forget = () => {
    connection = null;
  };
  try {
    connection ??= openDB("tenpin", 1, {
      upgrade(database) {
        database.createObjectStore("series", { keyPath: "id" });
        database.createObjectStore("state");
      },
      // A newer version of the page, in another tab, is waiting to upgrade the database.
      blocking(_current, _blocked, event) {
        /** @type {IDBDatabase} */ (event.target).close();
        forget();
      },
      terminated: forget,
    });
    return await connection;
  } catch (error) {
    forget();
    throw error;
  }
}

/** @param {string} id */
export async function getEntry(id) {
  return (await connect()).get("series", id);
}

export async function getCurrent() {
  return (await connect()).get("state", "current");
}

/**
 * Up to `count` entries, in order of id.
 * @param {string | undefined} after the id to start after
 * @param {number} count
 */
export async function getEntries(after, count) {
  return (await connect()).getAll("series", after === undefined ? null : IDBKeyRange.lowerBound(after, true), count);
}

/**
 * @typedef {object} Swap
 * @property {string} id
 * @property {number} [added] when it joined the history, if it is not there now
 * @property {string | null} from the text that was last seen there; null for none
 * @property {string | null} to the text to store; null to delete
 */

/**
 * Makes each change unless someone else has stored another text since, so that no write loses a ball.
 * @param {Swap[]} swaps
 * @param {Current} [current] stored with them, if they are all made
 * @returns {Promise<number>} how many were made
 */
export async function swap(swaps, current) {
  const transaction = (await connect()).transaction(["series", "state"], "readwrite", DURABLE);
  const series = transaction.objectStore("series");
  const write = async (/** @type {Swap} */ { id, added, from, to }) => {
    const stored = await series.get(id);
    if (stored && stored.text !== from && stored.text !== to) return false;
    await (to === null ? series.delete(id) : series.put({ id, added: stored?.added ?? added ?? Date.now(), text: to }));
    return true;
  };
  const writeAll = async () => {
    const made = (await Promise.all(swaps.map(write))).filter(Boolean).length;
    if (current && made === swaps.length) await transaction.objectStore("state").put(current, "current");
    return made;
  };
  const [made] = await Promise.all([writeAll(), transaction.done]);
  return made;
}
