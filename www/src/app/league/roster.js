// Teams as a secretary types or pastes them: `Reds: Ann 150, Bo 171, Cy`.

import { namesIn } from "../../ui/names.js";

/** @import { Member } from "../../wasm/history.js" */

/** A smaller number after a name is part of it, as in "Player 2". */
const LEAST_AVERAGE = 30;

/**
 * @param {string} text a line for each team; the lines of one team are taken together
 * @returns {{ team: string, people: Member[] }[]}
 */
export function readTeams(text) {
  /** @type {Map<string, Member[]>} */
  const teams = new Map();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    const [, name = "", rest = ""] = /^([^:\t]*)[:\t]?(.*)$/s.exec(line.trim()) ?? [];
    const team = name.trim();
    if (!team || (!rest && team.includes(","))) {
      throw new Error(`line ${index + 1} needs its team's name and a colon first, as in Reds: Ann 150, Bo`);
    }
    teams.set(team, [...(teams.get(team) ?? []), ...readPeople(rest, team)]);
  }
  return [...teams].map(([team, people]) => ({ team, people }));
}

/**
 * @param {string} text names, each perhaps with an average
 * @param {string} team
 */
export function readPeople(text, team) {
  // Cells from a spreadsheet have the average in a column of its own.
  const listed = text.replace(/[\t,]\s*(?=\d+(\.\d+)?\s*(?:[\t,;]|$))/g, " ").replaceAll("\t", ";");
  // An average ends a name, with or without a comma.
  const afterAverage = /(?<=\s(?:[3-9]\d|\d{3}))\s+(?:and\s|&\s)?(?=\p{L})/u;
  return namesIn(listed).flatMap((names) => names.split(afterAverage).map((person) => memberOf(person, team)));
}

/**
 * A heading, a bye or a bowler on a line of their own would pass for a team.
 * @param {{ team: string, people: Member[] }[]} teams
 */
export function checkTeams(teams) {
  if (teams.length < 2) throw new Error("a league needs two teams at least, each on a line of its own");
  const hasPeople = teams.some(({ people }) => people.length > 0);
  const odd = teams.find(({ team, people }) => people.length === 0 && (hasPeople || /\s\d{3}$|^bye$/i.test(team)));
  if (odd) {
    throw new Error(
      `“${odd.team}” has no bowlers. Write each team as Reds: Ann 150, Bo, and leave out headings and byes`,
    );
  }
}

/**
 * @param {string} text a name, and perhaps an average
 * @param {string} team
 * @returns {Member}
 */
function memberOf(text, team) {
  const [, name = "", digits] = /^(.*?)[\s(:=-]+(\d+)(?:\.\d+)?\)?$/s.exec(text) ?? [];
  const hasAverage = name !== "" && Number(digits) >= LEAST_AVERAGE;
  if (hasAverage && Number(digits) > 300) throw new Error(`the average of ${name} must be at most 300, not ${digits}`);
  return { ...newMember(hasAverage ? name : text, team), average: hasAverage ? Number(digits) : null };
}

/** @type {(name: string, team: string, isSubstitute?: boolean) => Member} */
export const newMember = (name, team, isSubstitute = false) => ({
  name,
  team,
  average: null,
  isSubstitute,
  aliases: [],
});

/**
 * How many most of the teams have, or of two sizes that are as common, the smaller.
 * @param {{ people: unknown[] }[]} teams
 */
export function usualSize(teams) {
  const sizes = teams.map(({ people }) => people.length).filter(Boolean);
  const count = (/** @type {number} */ size) => sizes.filter((other) => other === size).length;
  return sizes.sort((a, b) => count(b) - count(a) || a - b)[0] ?? null;
}
