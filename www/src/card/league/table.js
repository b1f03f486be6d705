// One table of a league's sheet, as plain text in rows.

import { isolated } from "../../ui/text.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} caption
 * @property {string[]} headings
 * @property {string[]} spoken the headings in full, where those are short
 * @property {boolean[]} figures which columns hold numbers, and so line up on the right
 * @property {number} rowHeading the column that names each row
 * @property {string[][]} rows
 * @property {number[]} [groupStarts] the first row of each group, where rows belong together
 * @property {string} [note]
 */

/**
 * It has `text` or a `figure` for each item.
 * @template Item
 * @typedef {object} Column
 * @property {string} heading
 * @property {string} [spoken]
 * @property {boolean} [namesRow] the first column does if none says so
 * @property {(item: Item) => string} [text]
 * @property {(item: Item) => string | number | null | undefined} [figure]
 */

/**
 * @template Item
 * @param {{ id: string, caption: string, notes?: (string | false | null)[] }} about
 * @param {(Column<Item> | false)[]} offered `false` for each that this league does not use
 * @param {Item[]} items
 * @returns {Table}
 */
export function tableOf({ id, caption, notes = [] }, offered, items) {
  const columns = offered.filter((column) => column !== false);
  const note = notes.filter(Boolean).join(" ");
  const naming = columns.findIndex(({ namesRow }) => namesRow);
  return {
    id,
    caption,
    headings: columns.map(({ heading }) => heading),
    spoken: columns.map(({ heading, spoken }) => spoken ?? heading),
    figures: columns.map(({ text }) => !text),
    rowHeading: Math.max(naming, 0),
    rows: items.map((item) => columns.map(({ text, figure }) => text?.(item) ?? `${figure?.(item) ?? "–"}`)),
    ...(note && { note }),
  };
}

/**
 * A name that stays on its line, and cannot reorder the figures beside it.
 * @param {string} name
 */
export function shown(name) {
  return isolated(name.replace(/[\s\p{Cc}]+/gu, " "));
}

/**
 * @param {string[]} items
 * @param {number} most how many to spell out
 */
export function listed(items, most) {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
