// How the page speaks of a game's date and terms.

import { isolated } from "./text.js";

export const RULE_NAMES = { traditional: "Traditional", "no-tap": "No-tap", "current-frame": "Current-frame" };

/** @param {string | null} date as YYYY-MM-DD */
export function dateWords(date) {
  return date ? new Date(`${date}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" }) : "No date";
}

/**
 * What sets a game apart from the usual.
 * @param {import("../wasm/lane.js").LaneView} view
 */
export function termsWords({ rules, terms: { handicap }, occasion }) {
  return [...occasion.tags.map(isolated), ...scoringWords(rules, handicap)];
}

/**
 * @param {keyof typeof RULE_NAMES} rules
 * @param {{ basis: number, percent: number, max?: number } | null} handicap
 */
export function scoringWords(rules, handicap) {
  const cap = handicap?.max === undefined ? "" : `, at most ${handicap.max}`;
  return [
    ...(rules === "traditional" ? [] : [RULE_NAMES[rules]]),
    ...(handicap ? [`Handicap ${handicap.percent}% of ${handicap.basis}${cap}`] : []),
  ];
}

/**
 * A heading for the game that a lane shows.
 * @param {import("../wasm/lane.js").LaneView} view
 */
export function gameHeading(view) {
  const { date } = view.occasion;
  return [`Game ${view.shown + 1}`, ...(date ? [dateWords(date)] : []), ...termsWords(view)].join(" · ");
}
