// The card's languages. A new one is a file beside this, and an entry here.

import de from "./de.js";
import en from "./en.js";
import es from "./es.js";

/** @import { Labels } from "../../package/labels.d.ts" */

const LANGUAGES = new Map(Object.entries({ en, de, es }));

/** @param {string} key */
export const isLabel = (key) => Object.hasOwn(en, key);

/** @typedef {ReturnType<typeof wordsFor>} Words */

/**
 * @param {string} tag a language tag; one that has no table gets English
 * @param {Partial<Labels>} [labels] used in place of the table's
 */
export function wordsFor(tag, labels = {}) {
  const [primary = ""] = tag.toLowerCase().split(/[-_]/);
  const [lang, table] = [LANGUAGES.has(primary) ? primary : "en", LANGUAGES.get(primary) ?? en];
  /** @type {(key: keyof Labels, values?: Record<string, string | number>) => string} */
  const say = (key, values = {}) =>
    (labels[key] ?? table[key]).replace(
      /\{(\w+)\}/g,
      (whole, name) => `${Object.hasOwn(values, name) ? values[name] : whole}`,
    );
  /** @type {Intl.ListFormat | undefined} slow to make, and a tap may need it */
  let lists;
  return {
    lang,
    say,
    /** @param {number} count */
    pins: (count) => say(count === 1 ? "pin" : "pins", { count }),
    /** @param {string[]} items */
    list(items) {
      lists ??= new Intl.ListFormat(lang === "en" ? "en-GB" : lang);
      return lists.format(items);
    },
  };
}
