// The history's part of the page: its views, and what the card asks of it.

import { adoptStyles } from "../../ui/styles.js";
import fieldStyles from "../common/fields.css";
import { AddScores } from "../history/add.jsx";
import { RecentlyDeleted } from "../history/deleted.jsx";
import { HistoryView } from "../history/history.jsx";
import logStyles from "../history/log.css";
import scoreStyles from "../history/scores.css";
import statsStyles from "../stats/stats.css";
import { Statistics } from "../stats/stats.jsx";
import { openArchive } from "../store/archive.js";
import { views as transferViews } from "../transfer/index.js";

/** @import { App, View } from "../app.d.ts" */

export { reconcile } from "../../wasm/history.js";
export { bringBack } from "../history/deleted.jsx";
export { hasGames, Import } from "../transfer/index.js";

adoptStyles(fieldStyles, logStyles, scoreStyles, statsStyles);

/** @type {Record<string, View>} */
export const views = {
  history: HistoryView,
  stats: Statistics,
  add: AddScores,
  deleted: RecentlyDeleted,
  ...transferViews,
};

/**
 * The names, teams and tags that have been used, commonest first.
 * @param {App} app
 */
export async function suggestions(app) {
  const { names, teams, tags } = (await openArchive(app)).history.suggestions();
  return { names, teams, tags };
}

/**
 * Each bowler's average over the games before a series that have its first tag.
 * @param {App} app
 * @param {string[]} names
 * @param {{ id: string, date: string | null, tags: string[] }} series
 */
export async function enteringAverages(app, names, series) {
  return (await whole(app)).enteringAverages(names, series);
}

/**
 * What a bowler had done before the game at index `game` of a series.
 * @param {App} app
 * @param {string} name
 * @param {{ id: string, game: number }} place
 */
export async function recordOf(app, name, { id, game }) {
  return (await whole(app)).recordOf(name, id, game);
}

/**
 * A figure from part of the history would be wrong, so this rejects if storage cannot be read.
 * @param {App} app
 */
async function whole(app) {
  const { history, problem } = await openArchive(app);
  if (problem) throw problem;
  return history;
}
