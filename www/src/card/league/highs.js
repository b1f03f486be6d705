// The sheet's best scores, of the week and of the season.

import { shown, tableOf } from "./table.js";

/** @import { Highs, Standings } from "../../package/league.d.ts" */

const LEADERS = 3;

/** @type {{ high: keyof Highs, words: string, isSeries?: boolean, hasHandicap?: boolean }[]} */
const KINDS = [
  { high: "game", words: "game" },
  { high: "series", words: "series", isSeries: true },
  { high: "handicapGame", words: "hcp game", hasHandicap: true },
  { high: "handicapSeries", words: "hcp series", isSeries: true, hasHandicap: true },
];

/**
 * The kinds of high score that a league has.
 * @param {Standings} standings
 */
export function highsOf({ planned, handicap }) {
  return KINDS.filter(({ isSeries, hasHandicap }) => (planned > 1 || !isSeries) && (handicap || !hasHandicap));
}

/** @param {Standings} standings */
export function topScores(standings) {
  return highsTable({ id: "top", caption: `Top scores of week ${standings.week}` }, standings, "weekHighs");
}

/** @param {Standings} standings */
export function seasonHighs(standings) {
  const notes = [standings.from > 1 && `The teams' highs are from week ${standings.from}.`];
  return highsTable({ id: "highs", caption: "Highs of the season", notes }, standings, "highs");
}

/**
 * @param {Parameters<typeof tableOf>[0]} about
 * @param {Standings} standings
 * @param {"highs" | "weekHighs"} period
 */
function highsTable(about, standings, period) {
  const linesOf = (/** @type {string} */ whose, /** @type {Standings["bowlers" | "teams"]} */ scorers) =>
    highsOf(standings).map(({ high, words }) => ({
      kind: `${whose} ${words}`,
      best: leaders(scorers.map((scorer) => ({ name: scorer.name, score: scorer[period][high] ?? 0 }))),
    }));
  return tableOf(
    about,
    [
      { heading: "For", text: ({ kind }) => kind },
      { heading: "Best", text: ({ best }) => best },
    ],
    [...linesOf("Bowler", standings.bowlers), ...linesOf("Team", standings.teams)].filter(({ best }) => best),
  );
}

/**
 * The best three, and how many more tie with the last of them.
 * @param {{ name: string, score: number }[]} scores
 */
function leaders(scores) {
  const ranked = scores.filter(({ score }) => score > 0).sort((one, other) => other.score - one.score);
  const tied = ranked.slice(LEADERS).filter(({ score }) => score === ranked[LEADERS - 1]?.score);
  // A line breaks between people, and not inside one.
  const named = ranked
    .slice(0, LEADERS)
    .map(({ name, score }) => `${shown(name)} (${score})`.replaceAll(" ", "\u00a0"));
  return named.join(", ") + (tied[0] ? ` and ${tied.length} more with ${tied[0].score}` : "");
}
