// What a league's sheet says, as plain text that can be drawn in any way. It leaves out what a league does not use.

import { dateWords, scoringWords } from "../../ui/terms.js";
import { counted } from "../../ui/text.js";
import { highsOf, seasonHighs, topScores } from "./highs.js";
import { listed, shown, tableOf } from "./table.js";

/** @import { BowlerSeason, MatchResult, SideResult, Standings, TeamSeason } from "../../package/league.d.ts" */
/** @import { Column, Table } from "./table.js" */

/** With more games than this, the results have only their sum. */
const MOST_GAMES = 6;
/** How many matches a note names. */
const MOST_NAMED = 6;

/**
 * A table with no rows is left out.
 * @param {Standings} standings
 * @returns {{ title: string, subtitle: string, tables: Table[] }}
 */
export function tablesOf(standings) {
  const { name, week, date, rules, handicap } = standings;
  const tables = [
    teamsTable(standings),
    resultsTable(standings),
    nextTable(standings),
    topScores(standings),
    seasonHighs(standings),
    bowlersTable(standings),
  ];
  const when = [week > 0 ? `Week ${week}` : "Before week 1", ...(date ? [dateWords(date)] : [])];
  return {
    title: shown(name) || "League standings",
    subtitle: [...when, ...scoringWords(rules, handicap)].join(" · "),
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

/** @param {Standings} standings */
function teamsTable(standings) {
  const { teams, week, from, handicap, hasPoints, matches } = standings;
  const showsPoints = hasPoints || teams.some(({ won }) => won !== 0);
  const unfinished = matches.filter((match) => match.week < week && !match.complete);
  const earlier = unfinished.map((match) => `${matchWords(match)} in week ${match.week}`);
  const notes = [
    handicap && "Total is pins plus handicap (hcp).",
    earlier.length > 0 && `Not finished: ${listed(earlier, MOST_NAMED)}.`,
  ];
  /** @type {(Column<TeamSeason> | false)[]} */
  const columns = [
    { heading: "#", spoken: "Place", figure: ({ place }) => place },
    { heading: "Team", namesRow: true, text: ({ name }) => shown(name) },
    showsPoints && { heading: "Won", figure: ({ won }) => won },
    hasPoints && { heading: "Lost", figure: ({ lost }) => lost },
    hasPoints && { heading: "%", spoken: "Percent won", figure: percentWon },
    { heading: "Pins", figure: ({ pins }) => pins },
    handicap !== null && { heading: "Total", figure: ({ total }) => total },
    ...highColumns({ ...standings, handicap: null }),
  ];
  return tableOf({ id: "teams", caption: from > 1 ? `Teams, from week ${from}` : "Teams", notes }, columns, teams);
}

/**
 * A team that was docked more than it has won has won none.
 * @param {TeamSeason} team
 */
function percentWon({ won, lost }) {
  const kept = Math.max(won, 0);
  return kept + lost > 0 ? (Math.round((1000 * kept) / (kept + lost)) / 10).toFixed(1) : null;
}

/** @param {Standings} standings */
function bowlersTable(standings) {
  const { handicap } = standings;
  const bowlers = standings.bowlers.filter(({ leagueAverage }) => leagueAverage !== null);
  const usesEntering = bowlers.some(({ average, leagueAverage }) => average !== leagueAverage);
  const notes = [
    usesEntering && "Next avg is the average that counts next week.",
    handicap && "Next hcp is next week's handicap.",
  ];
  /** @type {(Column<BowlerSeason> | false)[]} */
  const columns = [
    { heading: "Bowler", text: ({ name }) => shown(name) },
    { heading: "Team", text: ({ team }) => shown(team ?? "") },
    { heading: "Games", figure: ({ games }) => games },
    { heading: "Pins", figure: ({ pins }) => pins },
    { heading: "Avg", spoken: "Average", figure: ({ average }) => average },
    usesEntering && { heading: "Next avg", spoken: "Next average", figure: ({ leagueAverage }) => leagueAverage },
    handicap !== null && { heading: "Next hcp", spoken: "Next handicap", figure: ({ handicap }) => handicap },
    ...highColumns(standings),
  ];
  return tableOf({ id: "bowlers", caption: "Bowlers", notes }, columns, bowlers);
}

/**
 * @param {Standings} standings
 * @returns {Column<TeamSeason | BowlerSeason>[]}
 */
function highColumns(standings) {
  return highsOf(standings).map(({ high, words }) => ({
    heading: `High ${words}`,
    spoken: `High ${words.replace("hcp", "handicap")}`,
    figure: ({ highs }) => highs[high],
  }));
}

/** @typedef {{ side: SideResult, match: MatchResult }} Line */

/**
 * @param {Standings} standings
 * @returns {Table}
 */
function resultsTable(standings) {
  const { week, planned, handicap, hasPoints } = standings;
  const matches = standings.matches.filter((match) => match.week === week);
  const lines = matches.flatMap((match) => match.sides.map((side) => ({ side, match })));
  const games = planned > 1 && planned <= MOST_GAMES ? [...Array(planned).keys()] : [];
  const hasTotal = (/** @type {SideResult} */ side) => side.games.some((total) => total !== null);
  const hasResult = (/** @type {MatchResult} */ match) => match.complete || match.sides.some(hasTotal);
  const naming = (/** @type {string} */ state, /** @type {(match: MatchResult) => boolean} */ isSo) =>
    matches.some(isSo) && `${state}: ${listed(matches.filter(isSo).map(matchWords), MOST_NAMED)}.`;
  const notes = [
    handicap && "Scores include handicap.",
    naming("Still to come", (match) => !hasResult(match)),
    naming("Not finished", (match) => hasResult(match) && !match.complete),
    naming("Provisional until a newcomer's average is set", (match) => hasResult(match) && match.provisional),
    ...lines.map(({ side }) => side.forfeited && `${shown(side.team)} forfeited.`),
    ...lines.map(({ side }) => side.awarded !== 0 && awardWords(side)),
  ];
  /** @type {(Column<Line> | false)[]} */
  const columns = [
    { heading: "Team", text: ({ side }) => shown(side.team) },
    {
      heading: "Against",
      text: ({ side, match }) => shown(match.sides.find((other) => other !== side)?.team ?? "Bye"),
    },
    ...games.map((game) => ({
      heading: `Game ${game + 1}`,
      figure: (/** @type {Line} */ { side }) => side.games[game],
    })),
    { heading: "Total", figure: ({ side }) => (hasTotal(side) ? side.total : null) },
    hasPoints && { heading: "Points", figure: ({ side, match }) => (hasResult(match) ? side.points : null) },
  ];
  const groupStarts = lines.flatMap(({ side, match }, row) => (side === match.sides[0] ? [row] : []));
  return { ...tableOf({ id: "results", caption: `Results of week ${week}`, notes }, columns, lines), groupStarts };
}

/** @param {MatchResult} match */
function matchWords({ sides }) {
  return sides.map(({ team }) => shown(team)).join(" v ") + (sides.length === 1 ? " (bye)" : "");
}

/** @param {SideResult} side */
function awardWords({ team, awarded }) {
  return `${counted(Math.abs(awarded), "point")} ${awarded > 0 ? "awarded to" : "docked from"} ${shown(team)}.`;
}

/** @param {Standings} standings */
function nextTable({ week, next }) {
  const pairs = next?.pairs ?? [];
  const matched = pairs.filter((pair) => pair.length > 1);
  // Where teams bowl several matches in a week, the order of the pairs does not give their lanes.
  const hasLanes = new Set(pairs.flat()).size === pairs.flat().length;
  /** @param {string[]} pair */
  const lanesOf = (pair, index = matched.indexOf(pair)) => (index < 0 ? "–" : `${2 * index + 1}–${2 * index + 2}`);
  return tableOf(
    { id: "next", caption: `Next: week ${week + 1}${next?.date ? `, ${dateWords(next.date)}` : ""}` },
    [
      hasLanes && { heading: "Lanes", text: (pair) => lanesOf(pair) },
      { heading: "Team", namesRow: true, text: ([team = ""]) => shown(team) },
      { heading: "Against", text: ([, team = "Bye"]) => shown(team) },
    ],
    pairs,
  );
}
