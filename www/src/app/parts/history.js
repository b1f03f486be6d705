// The history's part of the page: its views, and what the card asks of it.

import { adoptStyles } from "../../ui/styles.js";
import { Backup } from "../backup/backup.jsx";
import fields from "../forms/fields.css";
import { AddScores } from "../history/add.jsx";
import { RecentlyDeleted } from "../history/deleted.jsx";
import { HistoryView } from "../history/history.jsx";
import log from "../history/log.css";
import scores from "../history/scores.css";
import { Files } from "../import/files.jsx";
import importing from "../import/import.css";
import table from "../import/table.css";
import { views as leagueViews } from "../league/index.js";
import { Link } from "../link/link.jsx";
import merge from "../merge/merge.css";
import { Names } from "../names/names.jsx";
import doubts from "../reading/doubts.css";
import dropZone from "../reading/drop-zone.css";
import sending from "../sending/sending.css";
import { Share } from "../share/share.jsx";
import stats from "../stats/stats.css";
import { Statistics } from "../stats/stats.jsx";
import { openArchive } from "../store/archive.js";

/** @import { App, View } from "../app.d.ts" */

export { reconcile, withFirstAverages } from "../../wasm/history.js";
export { bringBack } from "../history/deleted.jsx";
export { Import } from "../import/import.jsx";
export { hasGames } from "../import/known.js";

adoptStyles(doubts, dropZone, importing, table, merge, sending, fields, log, scores, stats);

/** @type {Record<string, View>} */
export const views = {
  history: HistoryView,
  stats: Statistics,
  add: AddScores,
  deleted: RecentlyDeleted,
  files: Files,
  backup: Backup,
  share: Share,
  link: Link,
  names: Names,
  ...leagueViews,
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
 * A series as its league has it, if it is a match of one.
 * @param {App} app
 * @param {import("../app.d.ts").Stored} series
 */
export async function leagueMatch(app, { id, text }) {
  return (await whole(app)).leagueMatch(id, text);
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
