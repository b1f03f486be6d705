// What is wrong with a text, with the place marked.

import { withoutDirection } from "../ui/text.js";

/** @import { TenpinError } from "../package/index.d.ts" */
/** @import { Words } from "./words/index.js" */

/** @type {Record<string, keyof import("../package/labels.d.ts").Labels>} */
const CAUSES = {
  "too-many-pins": "tooManyPinsInValue",
  "invalid-pins": "invalidPinsInValue",
  "game-over": "gameOverInValue",
  "invalid-frame": "invalidFrameInValue",
  "invalid-notation": "invalidNotationInValue",
  "ambiguous-notation": "ambiguousNotationInValue",
};

/**
 * @param {Words} words
 * @param {TenpinError} error
 */
export function mistakeWords({ say }, { code, message }) {
  return say(CAUSES[code] ?? "badValue", { message: withoutDirection(message).replace(/\.$/, "") });
}

/** @param {{ words: Words, error: TenpinError, text: string }} props */
export function Mistake({ words, error, text }) {
  const { offset } = error;
  const before = text.slice(Math.max(0, (offset ?? 0) - 60), offset).replace(/.*\n/s, "");
  const [wrong, ...after] = text.slice(offset, (offset ?? 0) + 40).replace(/\n.*/s, "");
  return (
    <div key="mistake" class="mistake" role="alert" tabIndex={-1} lang={words.lang}>
      {mistakeWords(words, error)}
      {offset !== undefined && (
        <code>
          {withoutDirection(before).trimStart()}
          <mark>{wrong}</mark>
          {after.join("")}
        </code>
      )}
    </div>
  );
}
