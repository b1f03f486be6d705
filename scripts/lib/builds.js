// The WebAssembly builds. Each has a Cargo feature `js-NAME`, its exports in `src/wasm/NAME.rs`, and a module
// `www/src/wasm/NAME.js` that starts it. They share one profile, so a dependency is compiled once for all of them.

/**
 * @typedef {object} Build
 * @property {"z" | "s" | "3"} optimise `z` is smallest, and `s` a little larger and much quicker
 * @property {string[]} [features] beside its own
 * @property {boolean} [restartable] whether its glue can start it afresh, as after it ran out of memory
 * @property {boolean} [classAlone] whether the package leaves out its plain functions, which only the page calls
 * @property {string} [queue] Cargo compiles one thing at a time in a folder, so a slow build has a folder of its own
 */

/** @type {Record<string, Build>} in the order in which the page needs them */
export const BUILDS = {
  lane: { optimise: "z", features: ["small-allocator"], classAlone: true },
  history: { optimise: "s" },
  game: { optimise: "s", features: ["small-allocator", "quick"] },
  files: { optimise: "s", restartable: true },
  stats: { optimise: "s" },
  league: { optimise: "s" },
  skill: { optimise: "s", queue: "physics" },
};

/** Those that the npm package holds. */
export const PACKAGE_BUILDS = ["lane", "game", "files", "stats", "league"];
