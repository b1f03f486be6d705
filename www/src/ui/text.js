// Users' text and errors, made fit to show.

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Text without the invisible marks that turn what follows them around, so that 167 reads 761.
 * @param {string} text
 */
export function withoutDirection(text) {
  return text.replace(DIRECTION_MARKS, "");
}

/**
 * A name, tag or note that cannot reorder the words and numbers beside it.
 * @param {string} text
 */
export function isolated(text) {
  const bare = withoutDirection(text);
  return RIGHT_TO_LEFT.test(bare) ? `\u2068${bare}\u2069` : bare;
}

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const message = withoutDirection(error instanceof Error ? error.message : `${error}`);
  const start = message.startsWith("tenpin") ? message : message.charAt(0).toUpperCase() + message.slice(1);
  return start.endsWith(".") ? start : `${start}.`;
}

/**
 * @param {number} count
 * @param {string} noun in English, and regular
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
