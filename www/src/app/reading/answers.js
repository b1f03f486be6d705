// How the user wants a text or one sheet read, and the memory of that for the next file with the same headings.

import { readSetting, writeSetting } from "../store/settings.js";

/** @import { PreviewColumn } from "../../wasm/files.js" */

/** @typedef {"dmy" | "mdy" | "none"} DateOrder `none` leaves such dates out */

/**
 * @typedef {object} Answers
 * @property {Record<string, import("../../package/files.d.ts").Role>} [columns] by letter
 * @property {DateOrder} [dateOrder]
 * @property {import("../../package/index.d.ts").Rules} [rules]
 * @property {Record<string, boolean>} [doubts] whether to take the reader's proposal, by the id of its cause
 * @property {number[]} [skipLines]
 * @property {"frames" | "totals"} [typing] for typed text, what a number such as 72 is
 * @property {string} [bowler] of the games that have none
 * @property {string} [date] of the games that have none
 */

const MOST_REMEMBERED = 20;

/** @returns {[headings: string, Answers][]} the latest first */
const remembered = () => readSetting("localStorage", "imports") ?? [];

/** @param {PreviewColumn[]} columns */
const headingsOf = (columns) => columns.map(({ heading }) => heading.toLowerCase()).join("\t");

/**
 * Only these follow from a file's headings. The next file may be another bowler's, under other rules.
 * @param {Answers} answers
 * @returns {Answers | undefined}
 */
const lasting = ({ columns, dateOrder }) =>
  columns || dateOrder ? { columns, ...(dateOrder && { dateOrder }) } : undefined;

/** @param {PreviewColumn[]} columns */
export function recall(columns) {
  return lasting(remembered().find(([headings]) => headings === headingsOf(columns))?.[1] ?? {});
}

/**
 * @param {PreviewColumn[]} columns
 * @param {Answers} answers
 */
export function remember(columns, answers) {
  const headings = headingsOf(columns);
  if (!headings.trim()) return;
  const others = remembered().filter(([other]) => other !== headings);
  const own = lasting(answers) ? [[headings, lasting(answers)]] : [];
  writeSetting("localStorage", "imports", [...own, ...others].slice(0, MOST_REMEMBERED));
}
