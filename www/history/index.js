// The part of the page that is loaded on first use.

import { loadArchive } from "./archive.js";
import { filesView } from "./files.js";
import { historyView } from "./history.js";
import { sharedView, shareView } from "./share.js";
import { statsView } from "./stats.js";

/** @import { App } from "../page/main.js" */

/**
 * @param {string} name the address's fragment
 * @param {App} app
 * @returns {Promise<import("../element/dom.js").Child[]>}
 */
export async function draw(name, app) {
  if (name === "history") return historyView(app);
  if (name === "stats") return statsView(app);
  if (name === "files") return filesView(app);
  if (name === "share") return shareView(app);
  return sharedView(name, app);
}

/**
 * @param {string} name
 * @param {string} currentId the series being bowled, which does not count
 */
export async function averageFromHistory(name, currentId) {
  return (await loadArchive()).enteringAverage(name, currentId) ?? null;
}
