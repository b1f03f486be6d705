// A league's weeks, and who meets whom in them.

import { schedule } from "../../wasm/history.js";
import { MATCH_PREFIX, newId } from "../store/copies.js";

/** @import { ScheduledMatch, LeagueWeek, Outcome, StoredLeague } from "../../wasm/history.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {(later: string, earlier: string) => number} */
export const daysBetween = (later, earlier) => (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

/** @type {(date: string, weeks: number) => string} */
const weeksAfter = (date, weeks) => new Date(Date.parse(date) + weeks * 7 * DAY_MS).toISOString().slice(0, 10);

/**
 * The weeks that there are, cut short or carried on by the schedule.
 * @param {Pick<StoredLeague, "teams" | "weeks">} league
 * @param {number} count
 * @param {string} [firstDate] for a league that has no week yet
 * @returns {LeagueWeek[]}
 */
export function weeksOf({ teams, weeks }, count, firstDate) {
  const [date, index] = weeks.length > 0 ? [weeks.at(-1)?.date, weeks.length - 1] : [firstDate, 0];
  return schedule(teams, count).map(
    (pairs, at) => weeks[at] ?? { date: date ? weeksAfter(date, at - index) : null, matches: paired([], pairs) },
  );
}

/**
 * Matches for these pairs. A pair that had one keeps it, and with it any link that was sent for it.
 * @param {ScheduledMatch[]} matches
 * @param {string[][]} pairs
 * @returns {ScheduledMatch[]}
 */
export function paired(matches, pairs) {
  return pairs.map((teams) => {
    const same = matches.find(
      (it) => it.teams.length === teams.length && teams.every((team) => it.teams.includes(team)),
    );
    const awarded = teams.map((team) => same?.awarded[same.teams.indexOf(team)] ?? 0);
    return { id: same?.id ?? `${MATCH_PREFIX}${newId()}`, teams, awarded, forfeited: same?.forfeited ?? null };
  });
}

/**
 * Whether its teams can still be paired otherwise: it has no scores and no ruling to lose.
 * @param {ScheduledMatch} scheduled
 * @param {Outcome | undefined} outcome
 */
export const isOpen = ({ awarded, forfeited }, outcome) =>
  ["toCome", "deleted"].includes(outcome?.status ?? "") && !forfeited && awarded.every((points) => points === 0);

/**
 * First against second, third against fourth, and so on.
 * @param {string[]} teams
 */
export const inTwos = (teams) => teams.flatMap((_, index) => (index % 2 === 0 ? [teams.slice(index, index + 2)] : []));
