// Who met whom, where results name each team's opponent.

import { sameName } from "../../../wasm/lane.js";
import { inTwos } from "../calendar.js";

/** @import { StoredLeague } from "../../../wasm/history.js" */
/** @import { Entry } from "./entries.js" */

/**
 * @typedef {object} WeekPairs
 * @property {number} week
 * @property {string[][]} unscheduled the pairs that the results have and the league has not
 * @property {string[][] | null} pairs the whole week with those in it; null if a team has several opponents
 */

/**
 * The weeks in which the results pair the teams otherwise than the league does.
 * @param {StoredLeague} league
 * @param {(Entry & { week: number })[]} entries
 * @returns {WeekPairs[]}
 */
export function otherPairs({ teams, weeks }, entries) {
  const meetings = entries.filter(({ score }) => score !== null).map((it) => [it.week, it.team, it.opponent]);
  /** @type {[number, string | null, string | null][]} */
  const distinct = [...new Set(meetings.map((it) => JSON.stringify(it)))].map((it) => JSON.parse(it));
  return weeks.flatMap(({ matches }, index) => {
    /** @type {string[][]} */
    const given = [];
    for (const [, ...names] of distinct.filter(([week]) => week === index + 1)) {
      const pair = teams.filter((team) => names.some((name) => name !== null && sameName(name, team)));
      if (pair.length === 2 && !isAmong(given, pair)) given.push(pair);
    }
    const scheduled = matches.map((it) => it.teams);
    const unscheduled = given.filter((pair) => !isAmong(scheduled, pair));
    if (unscheduled.length === 0) return [];
    const hasOneOpponentEach = new Set(given.flat()).size === 2 * given.length;
    return { week: index + 1, unscheduled, pairs: hasOneOpponentEach ? withPairs(scheduled, unscheduled) : null };
  });
}

/** @type {(pairs: string[][], pair: string[]) => boolean} */
const isAmong = (pairs, pair) => pairs.some((other) => pair.every((team) => other.includes(team)));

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
