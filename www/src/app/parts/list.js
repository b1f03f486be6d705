// The parts of the page that load on first use. Each is a classic script, since `file://` forbids modules, and shares
// the page's copies of Preact and the lane. A part styles itself: its entry imports a .css file, as text, and calls `adoptStyles`.
// The service worker fetches them all ahead, but for those `onDemand`, which it keeps only once they have been opened.

/**
 * `wasm` is the WebAssembly build that a part holds.
 * @type {Record<keyof import("./load.js").Parts, { entry: string, wasm?: string, views: string[], onDemand?: true }>}
 */
export const PARTS = {
  setup: { entry: "www/src/app/score/setup/dialog.jsx", views: [] },
  history: {
    entry: "www/src/app/parts/history.js",
    wasm: "history",
    views: [
      "history",
      "stats",
      "files",
      "backup",
      "add",
      "deleted",
      "share",
      "link",
      "names",
      "leagues",
      "league",
      "new-league",
    ],
  },
  reader: { entry: "www/src/app/parts/reader.js", wasm: "files", views: [] },
  typing: { entry: "www/src/app/typing/index.jsx", views: ["type"] },
  picture: { entry: "www/src/app/parts/picture.js", views: [] },
  play: { entry: "www/src/app/play/index.jsx", wasm: "game", views: ["play", "luck", "skill"] },
  skill: { entry: "www/src/app/skill/index.jsx", wasm: "skill", views: [], onDemand: true },
};
