// What the reader found, as one line of games for each bowler in each week.

import { sameName } from "../../../wasm/lane.js";
import { daysBetween } from "../calendar.js";

/** @import { Member, StoredLeague } from "../../../wasm/history.js" */
/** @import { Reading } from "../../reading/reading.js" */

/**
 * @typedef {object} Entry a score, or with none an absence
 * @property {string} name
 * @property {number | null} score
 * @property {string | null} date
 * @property {number} line
 * @property {number | null} game of its row, from 1; null for all of them
 * @property {number | null} week
 * @property {string | null} team
 * @property {string | null} opponent
 */

/**
 * @typedef {object} Night one bowler's week
 * @property {Member} member
 * @property {number} week
 * @property {string | null} team as the results give it
 * @property {(number | null)[]} scores by game, with null for a gap
 * @property {boolean[]} absences by game
 * @property {boolean} isAway whether they missed every game
 */

/** A match may be bowled a day or two off its date. */
const DAYS_OFF = 3;

/**
 * @param {Reading} reading
 * @returns {Entry[]} in the order of their lines
 */
export function entriesOf({ games, provenance, absences }) {
  const scores = games.flatMap(({ bowler, score, date, complete }, index) => {
    const from = provenance[index];
    return from && complete ? { name: bowler ?? "", score, date, ...from } : [];
  });
  const blinds = absences.flatMap(({ bowler, date, provenance }) =>
    bowler ? { name: bowler, score: null, date, ...provenance } : [],
  );
  return [...scores, ...blinds].sort((a, b) => a.line - b.line || (a.game ?? 0) - (b.game ?? 0));
}

/**
 * Finds people by any of their names. Each spelling is looked for once.
 * @param {Member[]} people
 */
export function finder(people) {
  /** @type {Map<string, Member | undefined>} */
  const found = new Map();
  const find = (/** @type {string} */ name) =>
    people.find((it) => sameName(it.name, name)) ??
    people.find((it) => it.aliases.some((alias) => sameName(alias, name)));
  return (/** @type {string} */ name) => (found.has(name) ? found : found.set(name, find(name))).get(name);
}

/**
 * The week whose date is nearest, if any is near and no other is as near.
 * @param {StoredLeague} league
 * @param {string} date
 */
export function weekOn({ weeks }, date) {
  const gaps = weeks.map((week) => (week.date ? Math.abs(daysBetween(date, week.date)) : Infinity));
  const least = Math.min(...gaps);
  const nearest = gaps.indexOf(least);
  return least <= DAYS_OFF && nearest === gaps.lastIndexOf(least) ? nearest + 1 : null;
}

/**
 * @param {(Entry & { member: Member, week: number })[]} entries
 * @returns {Night[]}
 */
export function nightsOf(entries) {
  /** @type {Map<string, typeof entries>} */
  const grouped = new Map();
  for (const entry of entries) {
    const key = `${entry.week} ${entry.member.name}`;
    (grouped.get(key) ?? grouped.set(key, []).get(key))?.push(entry);
  }
  return [...grouped.values()].flatMap((own) => {
    const [first] = own;
    const games = own.filter(({ game }) => game !== null);
    // A game to a row has no number but its place among the bowler's rows.
    const isNumbered = new Set(games.map(({ game }) => game)).size === games.length;
    const count = isNumbered ? Math.max(0, ...games.map(({ game }) => game ?? 0)) : games.length;
    const byGame = Array.from({ length: count }, (_, at) =>
      isNumbered ? games.find(({ game }) => game === at + 1) : games[at],
    );
    const [scores, absences] = [byGame.map((it) => it?.score ?? null), byGame.map((it) => it?.score === null)];
    const isAway = scores.every((score) => score === null);
    return first ? { member: first.member, week: first.week, team: first.team, scores, absences, isAway } : [];
  });
}
