// SVG as text, in which users' text can only ever be text.

import { withoutDirection } from "../../ui/text.js";

/** What XML cannot hold, even escaped: most control characters, halves of a pair, and two non-characters. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** @param {unknown} value */
export function escaped(value) {
  return withoutDirection(`${value}`)
    .replace(/\s/g, " ")
    .replace(UNWRITABLE, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(string | false)} content markup
 */
export function tag(name, attributes, ...content) {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join("")}>${content.filter(Boolean).join("")}</${name}>`;
}

/**
 * A generous guess, since there is no font to measure with.
 * @param {string} text
 * @param {number} size
 */
export function widthOf(text, size) {
  const ems = (/** @type {string} */ letter) =>
    /[MWmw@%\u1100-\u{10ffff}]/u.test(letter) ? 1.1 : /\p{Lu}/u.test(letter) ? 0.8 : 0.66;
  return Math.ceil([...text].reduce((sum, letter) => sum + ems(letter), 0) * size);
}
