// How a league's views speak of a match.

import { dateWords } from "../../ui/terms.js";
import { isolated, sentence } from "../../ui/text.js";

/** @import { ScheduledMatch, Outcome, StoredLeague } from "../../wasm/history.js" */

/** @param {Pick<ScheduledMatch, "teams">} scheduled */
export const pairWords = ({ teams }) => teams.map(isolated).join(" v ") + (teams.length === 1 ? " (bye)" : "");

/** @param {Outcome} outcome */
export const pointsWords = ({ sides }) => sides.map(({ team, points }) => `${isolated(team)} ${points}`).join(", ");

/**
 * @param {StoredLeague} league
 * @param {number} week
 */
export function weekWords({ weeks }, week) {
  const date = weeks[week - 1]?.date;
  return `Week ${week}${date ? `, ${dateWords(date)}` : ""}`;
}

/**
 * What there is to say beside its points, if anything.
 * @param {ScheduledMatch} scheduled
 * @param {Outcome} outcome
 */
export function statusWords({ forfeited, teams, awarded }, { status, problem, provisional, waitingFor }) {
  const waits = waitingFor.length === 1 && teams.length > 1 ? `: waiting for ${isolated(waitingFor[0] ?? "")}` : "";
  const given = (/** @type {number} */ points, /** @type {number} */ side) =>
    points !== 0 && `${isolated(teams[side] ?? "")} ${points > 0 ? "awarded" : "docked"} ${Math.abs(points)}`;
  return [
    teams.length === 1 && status !== "toCome" && "Bye",
    status === "toCome" && "Still to come",
    status === "underWay" && `Unfinished${waits}`,
    status === "deleted" && "Deleted, and not counted",
    status === "unusable" && `Not counted. ${sentence(problem)}`,
    provisional && "Provisional, until a newcomer’s average is set",
    forfeited && `${isolated(forfeited)} forfeited`,
    ...awarded.map(given),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Outcome} outcome */
export const hasScores = ({ status }) => status === "underWay" || status === "complete";
