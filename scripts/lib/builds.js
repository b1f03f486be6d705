// The WebAssembly builds. Each has a Cargo feature `js-NAME`, its exports in `src/wasm/NAME.rs`, and a module
// `src/js/wasm/NAME.js` that starts it. They share one profile, so a dependency is compiled once for all of them.

/**
 * @typedef {object} Build
 * @property {"z" | "s" | "3"} optimise `z` is smallest, and `s` a little larger and much quicker
 * @property {boolean} [restartable] whether its glue can start it afresh, as after it ran out of memory
 */

/** @type {Record<string, Build>} */
export const BUILDS = {
  game: { optimise: "s" },
  lane: { optimise: "z" },
  // The lane again, with what only the page does to it.
  page: { optimise: "z" },
  stats: { optimise: "s" },
  files: { optimise: "s", restartable: true },
  history: { optimise: "s" },
  skill: { optimise: "s" },
};
