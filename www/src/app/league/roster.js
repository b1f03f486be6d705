// Teams as a secretary types or pastes them: `Reds: Ann 150, Bo 171, Cy`.

import { namesIn } from "../../ui/names.js";

/** @import { Member } from "../../wasm/history.js" */

/** A smaller number after a name is part of it, as in "Player 2". */
const LEAST_AVERAGE = 30;

/**
 * @param {string} text a line for each team
 * @returns {{ team: string, people: Member[] }[]}
 */
export function readTeams(text) {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (!line.trim()) return [];
    const [, name = "", rest = ""] = /^([^:\t]*)[:\t]?(.*)$/s.exec(line.trim()) ?? [];
    const team = name.trim();
    if (!team || (!rest && team.includes(","))) {
      throw new Error(`line ${index + 1} needs its team's name and a colon first, as in Reds: Ann 150, Bo`);
    }
    // Cells from a spreadsheet have the average in a column of its own.
    const listed = rest.replace(/[\t,]\s*(?=\d+(\.\d+)?\s*(?:[\t,;]|$))/g, " ").replaceAll("\t", ";");
    return { team, people: namesIn(listed).map((person) => memberOf(person, team)) };
  });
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
