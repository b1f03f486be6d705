// Tells what the user has handed over: a link, a backup, or scores for the reader.

import { Incoming, isBackup } from "../../wasm/history.js";

/** @import { PreviewOptions } from "../../wasm/files.js" */
/** @import { Preview } from "../../wasm/files.js" */

/** @typedef {(options: PreviewOptions) => Preview} PreviewOf */

/** @typedef {{ noun: "link" | "backup", incoming: Incoming } | { noun: "file" | "text", preview: PreviewOf }} Handed */

/** One byte more than the reader takes, so that it refuses a huge file that was never loaded whole. */
const MOST_READ = 64 * 1024 * 1024 + 1;
const OPENING_BYTES = 1024;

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
  return { noun: isText ? "text" : "file", preview: keepingLast((options) => previewFile(bytes, options)) };
}

/**
 * The fragment of a link, which may come with the words of a message around it.
 * @param {string} text
 */
function fragmentIn(text) {
  return (/(?:^\s*|#)(s\d+\.[\w-]*)/.exec(text) ?? /^\s*https?:\/\/[^\s#]+#?(\S*)\s*$/.exec(text))?.[1];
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
 * @param {PreviewOf} preview
 * @returns {PreviewOf}
 */
function keepingLast(preview) {
  /** @type {{ key: string, found: Preview } | undefined} */
  let last;
  return (options) => {
    const key = JSON.stringify(options);
    if (last?.key !== key) last = { key, found: preview(options) };
    return last.found;
  };
}
