// Loads the page's parts.

import { createElement, Fragment } from "preact";
import * as hooks from "preact/hooks";
import { jsx, jsxs } from "preact/jsx-runtime";

/**
 * @typedef {object} Parts
 * @property {typeof import("../history/index.js")} history
 * @property {typeof import("../../src/js/files.js")} reader
 * @property {typeof import("../typing/index.jsx")} typing
 * @property {typeof import("../picture/share.js")} picture
 * @property {typeof import("../play/index.jsx")} play
 */

// All that a part can import from Preact.
Reflect.set(window, "tenpinPreact", { Fragment, createElement, jsx, jsxs, ...hooks });

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * @template {keyof Parts} Name
 * @param {Name} name
 * @returns {Promise<Parts[Name]>}
 */
export function load(name) {
  if (!loading.has(name)) loading.set(name, runScript(name));
  return /** @type {Promise<Parts[Name]>} */ (loading.get(name));
}

/** @param {string} name */
function runScript(name) {
  return new Promise((resolve, reject) => {
    function settle() {
      const part = Reflect.get(window, `tenpin_${name}`);
      if (part) return resolve(part);
      loading.delete(name);
      reject(new Error("this part of tenpin could not be loaded; check the connection and try again"));
    }
    const script = document.createElement("script");
    document.head.append(
      Object.assign(script, { src: `build/${name}.js?version=${VERSION}`, onload: settle, onerror: settle }),
    );
  });
}
