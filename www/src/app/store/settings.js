// Small things kept in web storage. A browser may forbid it, and then they are simply not kept.

import { signal } from "@preact/signals";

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

/**
 * @template {object} State
 * @typedef {{ readonly value: State, update: (changes: Partial<State>) => void }} Kept
 */

/**
 * A view's state that outlasts the view, and a reload too. Whatever reads `value` follows it.
 * @template {object} State
 * @param {Area} area
 * @param {string} key
 * @param {State} initial
 * @returns {Kept<State>}
 */
export function keptState(area, key, initial) {
  const state = signal({ ...initial, ...readSetting(area, key) });
  return {
    get value() {
      return state.value;
    },
    update(changes) {
      state.value = { ...state.peek(), ...changes };
      writeSetting(area, key, state.peek());
    },
  };
}
