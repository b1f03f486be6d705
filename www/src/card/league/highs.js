// The sheet's best scores, of the week and of the season.

import { shown, tableOf } from "./table.js";

/** @import { MatchResult, SideResult, Standings, TeamSeason } from "../../package/league.d.ts" */
/** @typedef {"highGame" | "highSeries" | "highHandicapGame" | "highHandicapSeries"} High */
/** @typedef {Pick<TeamSeason, "name" | High>} Scorer */

const LEADERS = 3;

/** @type {{ high: High, words: string, isSeries?: boolean, hasHandicap?: boolean }[]} */
const KINDS = [
  { high: "highGame", words: "game" },
  { high: "highSeries", words: "series", isSeries: true },
  { high: "highHandicapGame", words: "hcp game", hasHandicap: true },
  { high: "highHandicapSeries", words: "hcp series", isSeries: true, hasHandicap: true },
];

/**
 * The kinds of high score that a league has.
 * @param {Standings} standings
 */
export function highsOf({ planned, handicap }) {
  return KINDS.filter(({ isSeries, hasHandicap }) => (planned > 1 || !isSeries) && (handicap || !hasHandicap));
}

/**
 * @param {Standings} standings
 * @param {MatchResult[]} matches the week's
 */
export function topScores(standings, matches) {
  const sides = matches.flatMap(({ sides }) => sides);
  const teams = sides.map(({ team, scratchGames, games }) => scorer(team, scratchGames, games));
  const about = { id: "top", caption: `Top scores of week ${standings.week}` };
  return highsTable(about, standings, sides.flatMap(bowlersOf), teams);
}

/** @param {Standings} standings */
export function seasonHighs(standings) {
  const { from, bowlers, teams } = standings;
  const notes = [from > 1 && `The teams' are from week ${from}.`];
  return highsTable({ id: "highs", caption: "Highs of the season", notes }, standings, bowlers, teams);
}

/** @param {SideResult} side */
function bowlersOf({ bowlers }) {
  return bowlers
    .filter(({ own }) => own)
    .map(({ name, games, handicap }) => {
      const plus = (/** @type {number} */ pins) => games.map((game) => (typeof game === "number" ? game + pins : null));
      return scorer(name, plus(0), plus(handicap));
    });
}

/**
 * @param {string} name
 * @param {(number | null)[]} scratch each planned game of one match
 * @param {(number | null)[]} totals the same with handicap
 * @returns {Scorer}
 */
function scorer(name, scratch, totals) {
  const [[highGame, highSeries], [highHandicapGame, highHandicapSeries]] = [bestAndSum(scratch), bestAndSum(totals)];
  return { name, highGame, highSeries, highHandicapGame, highHandicapSeries };
}

/**
 * @param {(number | null)[]} games
 * @returns {[number | null, number | null]} a sum needs every game
 */
function bestAndSum(games) {
  const bowled = games.filter((game) => game !== null);
  const sum = bowled.reduce((sum, game) => sum + game, 0);
  return [bowled.length > 0 ? Math.max(...bowled) : null, bowled.length === games.length ? sum : null];
}

/**
 * @param {Parameters<typeof tableOf>[0]} about
 * @param {Standings} standings
 * @param {Scorer[]} bowlers
 * @param {Scorer[]} teams
 */
function highsTable(about, standings, bowlers, teams) {
  const linesOf = (/** @type {string} */ whose, /** @type {Scorer[]} */ scorers) =>
    highsOf(standings).map(({ high, words }) => ({ kind: `${whose} ${words}`, best: leaders(scorers, high) }));
  return tableOf(
    about,
    [
      { heading: "For", text: ({ kind }) => kind },
      { heading: "Best", text: ({ best }) => best },
    ],
    [...linesOf("Bowler's", bowlers), ...linesOf("Team's", teams)].filter(({ best }) => best),
  );
}

/**
 * The best three, each once, and how many more tie with the last of them.
 * @param {Scorer[]} scorers
 * @param {High} high
 */
function leaders(scorers, high) {
  /** @type {Map<string, number>} */
  const best = new Map();
  for (const { name, [high]: score } of scorers) {
    if (score !== null) best.set(name, Math.max(score, best.get(name) ?? 0));
  }
  const ranked = [...best].sort(([, one], [, other]) => other - one);
  const tied = ranked.slice(LEADERS).filter(([, score]) => score === ranked[LEADERS - 1]?.[1]);
  const named = ranked.slice(0, LEADERS).map(([name, score]) => `${shown(name)}\u00a0${score}`);
  return named.join(", ") + (tied[0] ? ` and ${tied.length} more on\u00a0${tied[0][1]}` : "");
}
