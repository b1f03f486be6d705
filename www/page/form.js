// Form controls and wording that several views share.

import { h } from "../element/dom.js";

/** @import { Attributes } from "../element/dom.js" */

export const RULE_NAMES = { traditional: "Traditional", "no-tap": "No-tap", "current-frame": "Current-frame" };

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", {}, h("span", {}, label), control);
}

/**
 * @param {[string, string][]} options each a value and its text
 * @param {string} chosen
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, attributes) {
  return h(
    "select",
    attributes,
    ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

/**
 * @param {string} chosen
 * @param {Attributes} [attributes]
 */
export function rulesSelect(chosen, attributes) {
  return select(Object.entries(RULE_NAMES), chosen, attributes);
}

/** @param {string} text */
export function title(text) {
  return h("h2", { id: "title", tabindex: -1 }, text);
}

/** @param {string | null} date as YYYY-MM-DD */
export function dateWords(date) {
  return date ? new Date(`${date}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" }) : "No date";
}

/**
 * What sets a game apart from the usual.
 * @param {{ rules: keyof typeof RULE_NAMES, handicap: { basis: number, percent: number } | null }} game
 */
export function termsWords({ rules, handicap }) {
  const terms = rules === "traditional" ? [] : [RULE_NAMES[rules]];
  return handicap ? [...terms, `Handicap ${handicap.percent}% of ${handicap.basis}`] : terms;
}
