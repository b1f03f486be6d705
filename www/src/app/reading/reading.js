// What the views that use the reader have in common.

/** @import { Preview } from "../../wasm/files.js" */
/** @import { PreviewOptions } from "../../wasm/files.js" */

/** @typedef {"dmy" | "mdy" | "none"} DateOrder `none` leaves such dates out */

/**
 * @typedef {Preview & { dateDoubt: string | null }} Reading
 * `dateDoubt` says why the order of day and month must be asked, even once it has been answered.
 */

/**
 * Reads a text or a file. The order of day and month is used only where the dates do not show it themselves,
 * so an answer for other dates does no harm.
 * @param {(options: PreviewOptions) => Preview} preview
 * @param {PreviewOptions} options
 * @param {DateOrder | undefined} dateOrder
 * @returns {Reading}
 */
export function read(preview, options, dateOrder) {
  const found = preview(options);
  const doubt = found.problems.find(({ code }) => code === "ambiguous-date");
  if (!doubt) return { ...found, dateDoubt: null };
  const settled = dateOrder && dateOrder !== "none" ? preview({ ...options, dateOrder }) : found;
  return { ...settled, problems: settled.problems.filter((problem) => problem !== doubt), dateDoubt: doubt.message };
}
