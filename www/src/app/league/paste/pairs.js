// Who met whom, where results name each team's opponent.

import { isolated } from "../../../ui/text.js";
import { sameName } from "../../../wasm/lane.js";
import { inTwos, isOpen } from "../calendar.js";
import { pairWords } from "../words.js";

/** @import { Outcome, ScheduledMatch, Season, StoredLeague } from "../../../wasm/history.js" */

/** @typedef {{ week: number, team: string, opponent: string }} Meeting the opponent is as the results name it */

/**
 * @typedef {object} WeekPairs
 * @property {number} week
 * @property {string[][]} unscheduled the pairs that the results have and the league has not
 * @property {string[][]} pairs the whole week with those in it
 * @property {string | null} obstacle why the week cannot take them
 */

/**
 * The weeks in which the results pair the teams otherwise than the league does.
 * @param {StoredLeague} league
 * @param {Season} season
 * @param {Meeting[]} meetings
 * @returns {WeekPairs[]}
 */
export function otherPairs({ teams, weeks }, season, meetings) {
  // A season repeats each meeting for every score, and comparing names calls into WebAssembly.
  /** @type {Meeting[]} */
  const distinct = [...new Set(meetings.map((it) => JSON.stringify(it)))].map((it) => JSON.parse(it));
  return weeks.flatMap(({ matches }, index) => {
    /** @type {string[][]} */
    const given = [];
    for (const { team, opponent } of distinct.filter(({ week }) => week === index + 1)) {
      const known = teams.find((it) => sameName(it, opponent));
      const pair = !known && sameName(opponent, "bye") ? [team] : [team, known ?? opponent];
      if (!isAmong(given, pair)) given.push(pair);
    }
    const scheduled = matches.map((it) => it.teams);
    const unscheduled = given.filter((pair) => !isAmong(scheduled, pair));
    if (unscheduled.length === 0) return [];
    const pairs = withPairs(scheduled, unscheduled);
    const obstacle = faultIn(given, teams) ?? resultInTheWay(matches, season.weeks[index] ?? [], pairs);
    return { week: index + 1, unscheduled, pairs, obstacle };
  });
}

/** @type {(pairs: string[][], pair: string[]) => boolean} */
const isAmong = (pairs, pair) =>
  pairs.some((other) => other.length === pair.length && other.every((team) => pair.includes(team)));

/**
 * @param {string[][]} pairs
 * @param {string[]} teams
 */
function faultIn(pairs, teams) {
  const named = pairs.flat();
  const stranger = named.find((name) => !teams.includes(name));
  if (stranger) return `the league has no team called ${isolated(stranger)}`;
  const repeated = named.find((name, index) => named.indexOf(name) < index);
  return repeated ? `${isolated(repeated)} would have more than one match` : null;
}

/**
 * @param {ScheduledMatch[]} matches
 * @param {Outcome[]} outcomes
 * @param {string[][]} pairs
 */
function resultInTheWay(matches, outcomes, pairs) {
  const parted = matches.find((it, index) => !isOpen(it, outcomes[index]) && !isAmong(pairs, it.teams));
  return parted ? `${pairWords(parted)} has scores or a ruling already` : null;
}

/**
 * The teams that lose their opponents to the new pairs meet each other.
 * @param {string[][]} scheduled
 * @param {string[][]} added
 */
function withPairs(scheduled, added) {
  const isMoved = (/** @type {string} */ team) => added.flat().includes(team);
  const kept = scheduled.filter((pair) => pair.length === 2 && !pair.some(isMoved));
  const others = scheduled.flat().filter((team) => !isMoved(team) && !kept.flat().includes(team));
  return [...kept, ...added, ...inTwos(others)];
}
