// Loads the page's parts.

import { computed, signal, useComputed, useSignal } from "@preact/signals";
import { createElement, Fragment, render } from "preact";
import * as hooks from "preact/hooks";
import { jsx, jsxs } from "preact/jsx-runtime";
import * as lane from "../../wasm/lane.js";
import { dismiss, notify } from "../notices/notices.jsx";
import { download, OtherVersion } from "../offline/download.js";

/**
 * @typedef {object} Parts
 * @property {typeof import("../score/setup/dialog.jsx")} setup
 * @property {typeof import("./history.js")} history
 * @property {typeof import("./reader.js")} reader
 * @property {typeof import("../typing/index.jsx")} typing
 * @property {typeof import("./picture.js")} picture
 * @property {typeof import("../play/index.jsx")} play
 * @property {typeof import("../skill/index.jsx")} skill
 */

/** From this machine, a part that is built comes sooner. */
const COMPILING_MS = 1000;

// All that a part can import from Preact.
Reflect.set(window, "tenpinPreact", {
  Fragment,
  createElement,
  render,
  jsx,
  jsxs,
  ...hooks,
  computed,
  signal,
  useComputed,
  useSignal,
});
Reflect.set(window, "tenpinLane", lane);
// A part of another version does not run. Half a build has no version, and runs any.
Reflect.set(window, "tenpinVersion", VERSION);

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
    if (!VERSION) explainWait(name, part);
  }
  return /** @type {Promise<Parts[Name]>} */ (loading.get(name));
}

/**
 * `npm start` holds back a part until it is compiled.
 * @param {string} name
 * @param {Promise<unknown>} part
 */
async function explainWait(name, part) {
  const topic = `compiling ${name}`;
  const message = "This part is still compiling, which can take a few minutes. You can keep score meanwhile.";
  const timer = setTimeout(notify, COMPILING_MS, topic, message);
  await part.catch(() => {});
  clearTimeout(timer);
  dismiss(topic);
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
  if (VERSION && Reflect.get(window, `tenpin_${name}_version`) !== VERSION) throw new OtherVersion();
  const part = Reflect.get(window, `tenpin_${name}`);
  if (!part) throw new Error(`${path} did not run`);
  return part;
}
