// The parts of the page that load on first use. Each is a classic script, since `file://` forbids modules, and shares
// the page's copy of Preact. A part styles itself: its entry imports a .css file, as text, and calls `adoptStyles`.
// The service worker fetches them all ahead, but for those `onDemand`, which it keeps only once they have been opened.

/** @type {Record<keyof import("./parts.js").Parts, { entry: string, views: string[], onDemand?: true }>} */
export const PARTS = {
  history: { entry: "www/history/index.js", views: ["history", "stats", "files", "add", "deleted", "share", "link"] },
  reader: { entry: "www/reader/index.js", views: [] },
  typing: { entry: "www/typing/index.jsx", views: ["type"] },
  picture: { entry: "www/picture/share.js", views: [] },
  play: { entry: "www/play/index.jsx", views: ["play", "luck", "skill"] },
  skill: { entry: "www/skill/index.jsx", views: [], onDemand: true },
};
