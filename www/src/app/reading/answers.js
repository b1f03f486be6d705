// How the user wants a file read, and the memory of that for the next file with the same headings.

import { readSetting, writeSetting } from "../store/settings.js";

/** @import { Column } from "../../wasm/files.js" */

/**
 * @typedef {object} Answers
 * @property {Record<string, import("../../package/files.d.ts").Role>} [columns] by letter
 * @property {import("./reading.js").DateOrder} [dateOrder]
 * @property {import("../../package/index.d.ts").Rules} [rules]
 * @property {string} [bowler] of the games that have none
 * @property {string} [date] of the games that have none
 */

const MOST_REMEMBERED = 20;

/** @returns {[headings: string, Answers][]} the latest first */
const remembered = () => readSetting("localStorage", "imports") ?? [];

/** @param {Column[]} columns */
const headingsOf = (columns) => columns.map(({ heading }) => heading.toLowerCase()).join("\t");

/**
 * @param {Column[]} columns
 * @returns {Answers | undefined}
 */
export function recall(columns) {
  return remembered().find(([headings]) => headings === headingsOf(columns))?.[1];
}

/**
 * The date belongs to one file, so it is not remembered.
 * @param {Column[]} columns
 * @param {Answers} choices
 */
export function remember(columns, { date: _date, ...lasting }) {
  const headings = headingsOf(columns);
  if (!headings.trim()) return;
  const others = remembered().filter(([other]) => other !== headings);
  const own = Object.values(lasting).some(Boolean) ? [[headings, lasting]] : [];
  writeSetting("localStorage", "imports", [...own, ...others].slice(0, MOST_REMEMBERED));
}
