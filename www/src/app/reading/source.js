// Tells what the user has handed over: a link, a backup, or scores for the reader.

import { Incoming, isBackup } from "../../wasm/history.js";
import { fragmentIn, read } from "./reading.js";

/** @import { Previewer } from "./reading.js" */

/**
 * @typedef {object} Scores
 * @property {"file" | "text"} noun
 * @property {Previewer} preview
 * @property {import("../../wasm/files.js").PreviewSheet[]} sheets
 * @property {string | null} sheet the one with the most games
 * @property {string} headings of its columns; the answers about other headings do not hold for it
 * @property {boolean} isLong whether a read may take a while
 */

/** @typedef {{ noun: "link" | "backup", incoming: Incoming } | Scores} Handed */

/** One byte more than the reader takes, so that it refuses a huge file that was never loaded whole. */
const MOST_READ = 64 * 1024 * 1024 + 1;
const OPENING_BYTES = 1024;
/** A workbook of this size may unpack to megabytes. */
const LONG_BYTES = 100_000;
const READINGS_KEPT = 3;

export const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * @param {import("../app.d.ts").App} app
 * @param {File | string} given
 * @returns {Promise<Handed>}
 */
export async function openSource(app, given) {
  const isText = typeof given === "string";
  const fragment = isText ? fragmentIn(given) : undefined;
  if (fragment !== undefined) return { noun: "link", incoming: Incoming.ofLink(fragment) };
  const blob = isText ? new Blob([given]) : given;
  if (isBackup(await bytesOf(blob.slice(0, OPENING_BYTES)), blob.size)) {
    return { noun: "backup", incoming: Incoming.ofBackup(await bytesOf(blob)) };
  }
  const [{ previewFile }, bytes] = await Promise.all([app.load("reader"), bytesOf(blob.slice(0, MOST_READ))]);
  const preview = keepingLatest((options) => previewFile(bytes, options));
  const isLong = blob.size > LONG_BYTES;
  if (isLong) await painted();
  const { sheets, sheet, columns } = read(preview, {});
  const headings = columns.map(({ heading }) => heading).join("\t");
  return { noun: isText ? "text" : "file", preview, sheets, sheet, headings, isLong };
}

/** @param {Blob} blob */
async function bytesOf(blob) {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (cause) {
    throw new Error("that could not be opened; it may be a folder, or have been moved", { cause });
  }
}

/**
 * A large file takes seconds to read, and is often asked for twice in the same way.
 * @param {Previewer} preview
 * @returns {Previewer}
 */
function keepingLatest(preview) {
  /** @type {[key: string, ReturnType<Previewer>][]} */
  let latest = [];
  return (options) => {
    const key = JSON.stringify(options);
    const found = latest.find(([other]) => other === key)?.[1] ?? preview(options);
    latest = [[key, found], ...latest.filter(([other]) => other !== key).slice(0, READINGS_KEPT - 1)];
    return found;
  };
}
