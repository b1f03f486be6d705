// What the views that use the reader have in common.

import { today } from "../../ui/today.js";

/** @import { GameRecord } from "../../package/files.d.ts" */
/** @import { Cause, Preview, PreviewOptions } from "../../wasm/files.js" */
/** @import { Answers } from "./answers.js" */

/** @typedef {(options: PreviewOptions) => { games: GameRecord[], preview: Preview }} Previewer */

/**
 * @typedef {Preview & { games: GameRecord[], dateDoubt: string | null }} Reading
 * `dateDoubt` says why the order of day and month must be asked, even once it has been answered.
 */

/**
 * Reads a text or one sheet of a file. The order of day and month is used only where the dates do not show it
 * themselves, so an answer for other dates does no harm.
 * @param {Previewer} previewer
 * @param {Answers} answers
 * @param {string} [sheet]
 * @returns {Reading}
 */
export function read(previewer, { columns, rules, dateOrder, doubts, skipLines, typing }, sheet) {
  /** @param {boolean} answer */
  function answered(answer) {
    const ids = Object.keys(doubts ?? {}).filter((id) => doubts?.[id] === answer);
    return ids.length > 0 ? ids : undefined;
  }
  const options = {
    sheet,
    columns,
    rules,
    keep: answered(true),
    deny: answered(false),
    skipLines,
    typing,
    today: today(),
  };
  const found = previewer(options);
  const isDateDoubt = (/** @type {Cause} */ { code }) => code === "ambiguous-date";
  const dateDoubt = found.preview.causes.find(isDateDoubt)?.message ?? null;
  const { games, preview } =
    dateDoubt && dateOrder && dateOrder !== "none" ? previewer({ ...options, dateOrder }) : found;
  return { ...preview, games, causes: preview.causes.filter((cause) => !isDateDoubt(cause)), dateDoubt };
}

/**
 * Whether one tap can settle it.
 * @param {Cause} cause
 */
export const isQuestion = ({ kind }) => kind !== null;

/**
 * The fragment of a link to a series. A whole address may have the words of a message around it.
 * @param {string} text
 */
export function fragmentIn(text) {
  const alone = /^\s*#?(s\d+\.[\w-]{16,})\s*$/.exec(text) ?? /^\s*https?:\/\/[^\s#]+#?(\S*)\s*$/.exec(text);
  return (alone ?? /\b(?:https?|file):\/\/[^\s#]{1,2000}#(s\d+\.[\w-]{16,})/.exec(text))?.[1];
}

/**
 * Whether what is about to be typed or pasted replaces all of a box's text, and so the answers that were about it.
 * @param {HTMLTextAreaElement} box
 */
export const isAllSelected = ({ selectionStart, selectionEnd, value }) =>
  value !== "" && selectionEnd - selectionStart === value.length;
