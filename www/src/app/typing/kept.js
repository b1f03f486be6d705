// The typed text, kept while the user is elsewhere and through a reload.

import { useState } from "preact/hooks";
import { readSetting, writeSetting } from "../store/settings.js";

/**
 * @typedef {object} Typed
 * @property {string} text
 * @property {import("../reading/answers.js").Answers} [answers] about this text, and no other
 * @property {boolean} [isUsed] whether it went to the card; it can still be had back
 */

/** @type {Typed} */
let kept = readSetting("sessionStorage", "typed") ?? { text: "" };

/** @returns {[Typed, (typed: Typed) => void]} */
export function useTyped() {
  const [typed, setTyped] = useState(kept);
  /** @param {Typed} next */
  function keep(next) {
    kept = next;
    writeSetting("sessionStorage", "typed", next);
    setTyped(next);
  }
  return [typed, keep];
}
