// What the history has already.

import { attempt } from "../../ui/attempt.js";
import { Incoming } from "../../wasm/history.js";
import { read } from "../reading/reading.js";
import { openArchive } from "../store/archive.js";

/** @import { GameRecord } from "../../package/files.d.ts" */
/** @import { Cause } from "../../wasm/files.js" */
/** @import { History, Version } from "../../wasm/history.js" */
/** @import { Reading } from "../reading/reading.js" */

/**
 * Whether the history has each of these games, under its bowler's name or under none.
 * @param {import("../app.d.ts").App} app
 * @param {import("../../package/files.d.ts").GameRecord[]} games
 */
export async function hasGames(app, games) {
  const { history } = await openArchive(app);
  const { effect, questions } = history.preview(Incoming.ofRecords(games), { all: "mine", each: [] });
  return effect.added === 0 && questions.every(({ differences }) => differences.length === 0);
}

/**
 * Reads a sheet without the doubts that the history settles, since it has their games as one of the answers gives them.
 * @param {import("../app.d.ts").App} app
 * @param {import("../reading/reading.js").Previewer} previewer
 * @param {import("../reading/answers.js").Answers} answers
 * @param {string | undefined} sheet
 * @returns {Promise<Reading>}
 */
export async function readUnasked(app, previewer, answers, sheet) {
  /** @type {Record<string, boolean>} */
  const settled = {};
  const readWith = (more = {}) =>
    read(previewer, { ...answers, doubts: { ...answers.doubts, ...settled, ...more } }, sheet);
  // An answer may bring up a doubt that was waiting for it.
  for (;;) {
    const reading = readWith();
    const causes = reading.causes.filter(({ id }) => !(id in settled));
    const open = causes.filter(({ id, doubt }) => doubt !== null && answers.doubts?.[id] === undefined);
    const history = open.length > 0 ? (await openArchive(app)).history : null;
    const found = history ? answersIn(history, open, readWith) : [];
    if (found.length === 0) return { ...reading, causes };
    Object.assign(settled, Object.fromEntries(found));
  }
}

/**
 * @param {History} history
 * @param {Cause[]} doubts
 * @param {(answers: Record<string, boolean>) => Reading} readWith
 * @returns {[id: string, answer: boolean][]} for those that it settles
 */
function answersIn(history, doubts, readWith) {
  if (history.page({ name: null, tag: null }, 0, 1).series === 0) return [];
  // Games that are left out leave no trace, so a "no" shows only in games that were kept without a name or the like.
  const withGamesEitherWay = doubts.filter(({ doubt, kind }) => doubt !== "games" || kind === "noTap");
  /** @type {(causes: Cause[], answer: boolean) => [string, boolean][]} */
  function borneOut(causes, answer) {
    if (causes.length === 0) return [];
    const reading = readWith(Object.fromEntries(causes.map(({ id }) => [id, answer])));
    if (previewOf(history, reading.games)?.fresh.count === reading.games.length) return [];
    return causes.filter((cause) => hasExactly(history, nightsOf(cause, reading))).map(({ id }) => [id, answer]);
  }
  return [...borneOut(withGamesEitherWay, false), ...borneOut(doubts, true)];
}

/**
 * The games that a doubt concerns, with the rest of their bowlers' nights, since the history compares whole nights.
 * @param {Cause} cause
 * @param {Reading} reading
 */
function nightsOf({ kind, lines }, { games, gameLines }) {
  if (kind === "sheet") return games;
  const own = new Set(lines);
  const night = (/** @type {GameRecord} */ { bowler, date }) => `${date} ${bowler}`;
  const nights = new Set(games.filter((_, index) => own.has(gameLines[index] ?? 0)).map(night));
  return games.filter((game) => nights.has(night(game)));
}

/** @type {(history: History, games: GameRecord[]) => ReturnType<History["preview"]> | undefined} */
const previewOf = (history, games) =>
  attempt(() => history.preview(Incoming.ofRecords(games), { all: null, each: [] })).value;

/**
 * Whether the history has these games with the same names, dates and rules. With no date, the merge may still ask.
 * @param {History} history
 * @param {GameRecord[]} games
 */
function hasExactly(history, games) {
  const preview = games.length > 0 ? previewOf(history, games) : undefined;
  if (!preview || preview.fresh.count > 0) return false;
  return preview.questions.every(({ mine, theirs }) => {
    const own = new Set(mine.flatMap(factsOf));
    return theirs.flatMap(factsOf).every((facts) => own.has(facts));
  });
}

/** @param {Version} version */
const factsOf = ({ occasion, rules, bowlers }) =>
  bowlers.map(({ name, score }) => `${occasion.date} ${rules} ${score} ${name}`);
