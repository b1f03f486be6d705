// Small things kept in web storage. A browser may forbid it, and then they are simply not kept.

/** @typedef {"localStorage" | "sessionStorage"} Area named, since merely reading the global can throw */

/**
 * @template T
 * @param {Area} area
 * @param {string} key
 * @returns {T | null}
 */
export function readSetting(area, key) {
  try {
    return JSON.parse(window[area].getItem(`tenpin.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 */
export function writeSetting(area, key, value) {
  try {
    window[area].setItem(`tenpin.${key}`, JSON.stringify(value));
  } catch {
    // Nothing depends on it.
  }
}
