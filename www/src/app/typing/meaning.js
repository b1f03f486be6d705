// What a typed text comes to: one game for the card, or games for the history.

import { attempt } from "../../ui/attempt.js";
import { today } from "../../ui/today.js";
import { dayNamedIn } from "./day.js";

/** @import { LaneCore } from "../../wasm/lane.js" */
/** @import { GameRecord, Problem } from "../../package/files.d.ts" */
/** @import { Rules } from "../../package/index.d.ts" */
/** @import { App } from "../app.d.ts" */
/** @import { Reading } from "../reading/reading.js" */

/**
 * @typedef {object} Meaning
 * @property {LaneCore | null} lane the one game, with its date
 * @property {boolean} isMany whether it is more than a card holds
 * @property {string} [date] for games that have none: today's, unless the text gives any or names a day
 * @property {boolean} mayBeTotals whether numbers such as `72` could be frames as well as totals
 * @property {Problem[]} problems
 */

/** Any letter that is no mark. */
const WORDING = /[^\P{L}xfgs]/iu;

/**
 * @typedef {object} Line one that is not blank, and what the reader made of it
 * @property {string} text
 * @property {GameRecord[]} games
 * @property {boolean} isRefused
 */

/**
 * @param {App} app
 * @param {{ text: string, rules: Rules, areTotals: boolean }} typed
 * @param {Reading} reading
 * @returns {Meaning}
 */
export function meaningOf(app, { text, rules, areTotals }, reading) {
  const { games, problems } = reading;
  const lines = linesOf(text, reading);
  const day = dayNamedIn(text);
  const own = reading.dateDoubt || day !== null ? null : inCardsForm(app, lines, rules);
  const mayBeTotals =
    own !== null && lines.some(({ text, games }) => games[0]?.notation === null && !text.includes("="));
  if (own && !(mayBeTotals && areTotals)) return { lane: own, isMany: false, mayBeTotals, problems: [] };
  // A date that could not be read was still not today's.
  const hasDates =
    reading.dateDoubt || games.some(({ date }) => date) || problems.some(({ code }) => code === "invalid-date");
  const date = hasDates ? "" : (day ?? today());
  const lane = games.length === 1 || areSideBySide(lines) ? laneOf(app, games, date) : null;
  return { lane, isMany: !lane && games.length > 0, date, mayBeTotals, problems };
}

/**
 * @param {string} text
 * @param {Reading} reading
 */
function linesOf(text, { games, gameLines, problems }) {
  /** @type {Line[]} */
  const lines = text.split(/\r\n?|\n/).map((text) => ({ text, games: [], isRefused: false }));
  for (const [index, game] of games.entries()) lines[(gameLines[index] ?? 0) - 1]?.games.push(game);
  for (const { line, skipped } of problems) if (skipped) Object.assign(lines[line - 1] ?? {}, { isRefused: true });
  return lines.filter(({ text }) => text.trim());
}

/**
 * The reader is made for files, where a lone `7` or a name with no balls is no game. So a line for each bowler, under
 * a date or not, is read as the card's own form, unless the reader sees something else in it.
 * @param {App} app
 * @param {Line[]} all
 * @param {Rules} rules
 */
function inCardsForm(app, all, rules) {
  const first = all.find(({ games }) => games.length > 0)?.games[0];
  const date = first?.date ?? null;
  const isUnderDate = date !== null && all[0]?.games.length === 0 && !all[0].isRefused;
  const lines = all.slice(isUnderDate ? 1 : 0);
  const lane = attempt(() => app.Lane.parse(lines.map(({ text }) => text).join("\n"), { rules })).value;
  const names = lane?.view().bowlers.map(({ name }) => name) ?? [];
  /** @type {(line: Line, seat: number) => boolean} */
  const isBowlers = ({ text, games, isRefused }, seat) => {
    if (games.length > 0)
      return games.every((game) => (game.bowler ?? "") === names[seat] && game.date === date && game.rules === rules);
    // Such as `Lane: 12` beside a game, `Week 2:` above one, `3/14`, or two bowlers on one line.
    const isNumbered = /:\s*\d+\s*$/.test(text) || (seat === 0 && /\d\s*:\s*$/.test(text));
    const isCaption = first !== undefined && !isRefused && isNumbered;
    return !isCaption && !/(^|:)\s*\d+\/\d+\s*$|:.*:/.test(text);
  };
  if (!lane || !lines.every(isBowlers) || !areDistinct(app, names)) return null;
  return withOccasion(app, lane, date ?? today(), [], "");
}

/**
 * Whether the games may be of one lane. A heading between two parts them, and so does `Game 2:` before one.
 * @param {Line[]} lines
 */
function areSideBySide(lines) {
  const hasGames = (/** @type {Line} */ { games }) => games.length > 0;
  const isSeat = (/** @type {Line} */ { text, games }) =>
    games.every(({ bowler, notation }) => bowler !== null || (notation !== null && !WORDING.test(text)));
  const block = lines.slice(lines.findIndex(hasGames), lines.findLastIndex(hasGames) + 1);
  return block.every((line) => (hasGames(line) ? isSeat(line) : line.isRefused));
}

/**
 * The games side by side, if they are of one occasion and a lane can hold them.
 * @param {App} app
 * @param {GameRecord[]} games
 * @param {string} date if they have none
 */
function laneOf(app, games, date) {
  const [first] = games;
  const occasionOf = (/** @type {GameRecord} */ { date, rules, tags, note }) =>
    JSON.stringify([date, rules, tags, note]);
  if (!first || games.some((game) => occasionOf(game) !== occasionOf(first))) return null;
  const names = games.map(({ bowler }) => (bowler ?? "").replace(/[\r\n]/g, " "));
  const value = games.map(({ notation, score }, seat) => `${names[seat]}: ${notation ?? `= ${score}`}`).join("\n");
  const lane = attempt(() => app.Lane.parse(value, { rules: first.rules })).value;
  if (!lane || !areDistinct(app, names)) return null;
  return withOccasion(app, lane, first.date ?? date, first.tags ?? [], first.note ?? "");
}

/**
 * @param {App} app
 * @param {string[]} names
 */
function areDistinct(app, names) {
  return names.every((name, seat) => !name || !names.slice(0, seat).some((other) => app.sameName(name, other)));
}

/**
 * @param {App} app
 * @param {LaneCore} lane
 * @param {string} date
 * @param {string[]} tags
 * @param {string} note
 */
function withOccasion(app, lane, date, tags, note) {
  app.setTerms(lane, {}, date, tags, note);
  // Opened afresh, so that Undo on the card does not begin by taking the date off.
  return app.Lane.open(lane.save());
}
