// The IndexedDB database, which `docs/formats.md` describes. It never looks inside a series.

import { openDB } from "idb";

/**
 * @typedef {object} SavedSeries
 * @property {string} id
 * @property {number} added when it joined the history, in milliseconds
 * @property {string} text
 * @property {string} [steps] its undo steps
 * @property {unknown} [removed] set if it is among the recently deleted; the history says what it holds
 */

/**
 * @typedef {object} Swap a change to one series
 * @property {SavedSeries | null} from what was last seen there
 * @property {SavedSeries | null} to what to store; null to delete
 */

/** Without it, Chromium reports a write as done while a crash could still lose it. */
const DURABLE = /** @type {const} */ ({ durability: "strict" });

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

function connect() {
  connection ??= openDB("tenpin", 2, {
    async upgrade(database, from, _to, transaction) {
      if (from === 0) {
        database.createObjectStore("series", { keyPath: "id" });
        database.createObjectStore("state");
        return;
      }
      // Version 1 kept undo steps only for the series played last, and apart from it.
      const current = await transaction.objectStore("state").get("current");
      const saved = typeof current?.id === "string" && (await transaction.objectStore("series").get(current.id));
      if (saved?.text === current?.text && saved)
        transaction.objectStore("series").put({ ...saved, steps: current.steps });
    },
    // A newer version of the page, in another tab, is waiting to upgrade the database.
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/**
 * Does something with the database, and tries again on a new connection if that fails. Safari drops connections
 * without notice while a page is in the background.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} action
 */
async function withDatabase(action) {
  try {
    return await action(await connect());
  } catch {
    disconnect();
    return action(await connect());
  }
}

/**
 * @param {string} id
 * @returns {Promise<SavedSeries | undefined>}
 */
export function getSeries(id) {
  return withDatabase((database) => database.get("series", id));
}

/**
 * Up to `count` series, in order of id.
 * @param {string | undefined} after the id to start after
 * @param {number} count
 * @returns {Promise<SavedSeries[]>}
 */
export function getBatch(after, count) {
  return withDatabase((database) =>
    database.getAll("series", after === undefined ? null : IDBKeyRange.lowerBound(after, true), count),
  );
}

/** @param {string} key of the `state` store */
export function getState(key) {
  return withDatabase((database) => database.get("state", key));
}

/** @param {string} start of their keys in the `state` store, by which they are ordered */
export function getStates(start) {
  return withDatabase((database) => database.getAll("state", IDBKeyRange.bound(start, `${start}\uffff`)));
}

/**
 * The series that was played last, in any tab, and when. `saved` is missing if it has been deleted.
 * @returns {Promise<{ id: string, played: number, saved: SavedSeries | undefined } | null>}
 */
export async function getLastPlayed() {
  const { id, played = 0 } = (await getState("current")) ?? {};
  return typeof id === "string" ? { id, played, saved: await getSeries(id) } : null;
}

/**
 * Makes all of the changes, or none if someone else has changed any of those series since they were seen.
 * @param {Swap[]} swaps
 * @param {Record<string, unknown>} state stored with them, by key; an empty value deletes its key
 * @param {string} [revision] what the state of that name must still be
 * @returns {Promise<boolean>} whether they were made
 */
export function swap(swaps, state, revision) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["series", "state"], "readwrite", DURABLE);
    const [series, states] = [transaction.objectStore("series"), transaction.objectStore("state")];
    const idOf = (/** @type {Swap} */ { from, to }) => (to ?? from)?.id ?? "";
    // What is there may also be this very change, if its connection died just after it was made.
    const isAsSeen = async (/** @type {Swap} */ change) => {
      const text = (await series.get(idOf(change)))?.text;
      return text === change.from?.text || text === change.to?.text;
    };
    async function write() {
      if (revision !== undefined && ![revision, state.revision].includes((await states.get("revision")) ?? ""))
        return false;
      if (!(await Promise.all(swaps.map(isAsSeen))).every(Boolean)) return false;
      const writes = swaps.map(async (change) => (change.to ? series.put(change.to) : series.delete(idOf(change))));
      const notes = Object.entries(state).map(async ([key, value]) =>
        value ? states.put(value, key) : states.delete(key),
      );
      await Promise.all([...writes, ...notes]).catch((error) => {
        // A write that throws at once does not abort the others by itself.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return true;
    }
    const [made] = await Promise.all([write(), transaction.done]);
    return made;
  });
}
