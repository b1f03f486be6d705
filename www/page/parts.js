// Loads the page's parts.

import { createElement, Fragment } from "preact";
import * as hooks from "preact/hooks";
import { jsx, jsxs } from "preact/jsx-runtime";
import { download, OtherVersion } from "./download.js";

/**
 * @typedef {object} Parts
 * @property {typeof import("../history/index.js")} history
 * @property {typeof import("../reader/index.js")} reader
 * @property {typeof import("../typing/index.jsx")} typing
 * @property {typeof import("../picture/share.js")} picture
 * @property {typeof import("../play/index.jsx")} play
 * @property {typeof import("../skill/index.jsx")} skill
 */

// All that a part can import from Preact.
Reflect.set(window, "tenpinPreact", { Fragment, createElement, jsx, jsxs, ...hooks });

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * @template {keyof Parts} Name
 * @param {Name} name
 * @param {(share: number) => void} [onProgress] told how much of a part that is fetched on demand has come
 * @returns {Promise<Parts[Name]>}
 */
export function load(name, onProgress = () => {}) {
  if (!loading.has(name)) {
    const part = fetchAndRun(name, onProgress).catch((cause) => {
      loading.delete(name);
      if (cause instanceof OtherVersion) throw cause;
      throw new Error("this part of tenpin could not be loaded; check the connection and try again", { cause });
    });
    loading.set(name, part);
  }
  return /** @type {Promise<Parts[Name]>} */ (loading.get(name));
}

/**
 * @param {string} name
 * @param {(share: number) => void} onProgress
 */
async function fetchAndRun(name, onProgress) {
  const path = `build/${name}.js`;
  const expected = ON_DEMAND[path];
  if (expected && location.protocol !== "file:") await download(path, expected, onProgress);
  await new Promise((onload, onerror) => {
    const script = document.createElement("script");
    document.head.append(Object.assign(script, { src: `${path}?version=${VERSION}`, onload, onerror }));
  });
  const part = Reflect.get(window, `tenpin_${name}`);
  if (!part) throw new Error(`${path} did not run`);
  return part;
}
