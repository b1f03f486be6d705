// What the Bowlers dialog holds while it is open. Actions change a draft of the lane at once. Text stays as it was
// typed, until an action or Done puts it into the draft.

import { termsFormOf, written } from "../../terms/form.js";

/** @import { LaneCore, LaneView, RowView } from "../../../wasm/lane.js" */

/** @typedef {{ chosen: string[], typed: string }} Tags */

/**
 * @typedef {object} Edits what has been typed over people and sides, by `personKey` or by a row's number
 * @property {Record<string, string>} names
 * @property {Record<string, string>} averages
 * @property {Record<string, Tags>} ownTags
 * @property {Record<string, string>} sideNames
 */

/** @typedef {{ number: number, index: number, name: string, average: string }} Substitute */
/** @typedef {ReturnType<typeof formOf>} Form */
/** @typedef {{ form: Form, update: (change: Partial<Form> | ((now: Form) => Partial<Form>)) => void }} FormProps */

/** @type {Edits} */
export const NO_EDITS = { names: {}, averages: {}, ownTags: {}, sideNames: {} };

/**
 * @param {{ number: number }} row
 * @param {number} index of one of its people
 */
export const personKey = ({ number }, index) => `${number}.${index}`;

/** @param {Tags} tags */
export const allTags = ({ chosen, typed }) => [...chosen, typed.trim()].filter(Boolean);

/** @param {{ name: string, number: number, isSide?: boolean }} row */
export const labelOf = ({ name, number, isSide }) => name.trim() || `${isSide ? "Side" : "Bowler"} ${number}`;

/**
 * Whether a row has anything that only league night shows.
 * @param {RowView} row
 */
function isForLeague({ gameTarget, seriesTarget, presence, withdrawal }) {
  return Boolean(gameTarget || seriesTarget) || presence !== "bowling" || withdrawal === "blind";
}

/** @param {LaneCore} lane */
export function formOf(lane) {
  const { terms, occasion, bowlers, ...view } = lane.view();
  const teams = view.teams.map((team) => team.name);
  /** @type {(text: (row: RowView) => string) => Record<string, string>} */
  const byRow = (text) => Object.fromEntries(bowlers.map((row) => [row.number, text(row)]));
  return {
    /** The stored series that the draft began as. */
    opened: lane.save(),
    draft: lane.draft(),
    ...NO_EDITS,
    /** The name in the field that adds a row. */
    adding: "",
    /** The same for each side's line-up, by its number. */
    joining: /** @type {Record<string, string>} */ ({}),
    substitute: /** @type {Substitute | null} */ (null),
    /** By a row's number, whether it starts at the current frame. */
    late: /** @type {Record<string, boolean>} */ ({}),
    isLeague: teams.length > 0 || terms.handicap !== null || bowlers.some(isForLeague),
    hasTeams: teams.length > 0,
    teamsBefore: teams,
    teams: teams.length > 1 ? teams : [teams[0] ?? "", ""],
    /** An index into `teams`, or empty for none. A row that has no entry goes by its half of the line-up. */
    teamOf: teams.length > 0 ? byRow((row) => (row.team ? `${teams.indexOf(row.team)}` : "")) : {},
    gameTargets: byRow((row) => written(row.gameTarget)),
    seriesTargets: byRow((row) => written(row.seriesTarget)),
    rules: view.rules,
    ...termsFormOf(terms),
    date: occasion.date ?? "",
    tags: { chosen: occasion.tags, typed: "" },
    note: occasion.note,
  };
}

/**
 * What the form holds by a row's number, without the rows that have gone. A new row may get such a number.
 * @param {Form} form
 * @param {LaneView} view
 */
export function forRowsIn({ teamOf, gameTargets, seriesTargets, late, joining }, { bowlers }) {
  /** @type {<T>(byRow: Record<string, T>) => Record<string, T>} */
  const kept = (byRow) =>
    Object.fromEntries(Object.entries(byRow).filter(([number]) => bowlers.some((row) => `${row.number}` === number)));
  return {
    teamOf: kept(teamOf),
    gameTargets: kept(gameTargets),
    seriesTargets: kept(seriesTargets),
    late: kept(late),
    joining: kept(joining),
  };
}

/** @param {Form} form */
export const usesTeams = ({ isLeague, hasTeams }) => isLeague && hasTeams;

/**
 * Whether two teams are matched, or two sides that take turns with no teams around them.
 * @param {Form} form
 * @param {LaneView} view
 */
export function isMatch(form, { bowlers, match }) {
  if (usesTeams(form)) return form.teams.length === 2;
  // One of two sides may have withdrawn.
  return bowlers.every((row) => row.isSide) && (bowlers.length === 2 || (bowlers.length === 1 && match !== null));
}

/**
 * The index of a row's team, or empty for none. A row that comes back from an earlier game is in the team that it had.
 * @param {Form} form
 * @param {LaneView} view
 * @param {number} seat
 */
export function teamAt({ teamOf, teamsBefore }, { bowlers }, seat) {
  const earlier = teamsBefore.indexOf(bowlers[seat]?.team ?? "");
  return teamOf[bowlers[seat]?.number ?? ""] ?? `${earlier >= 0 ? earlier : Number(seat >= bowlers.length / 2)}`;
}

/** @param {Form} form */
export const teamNames = ({ teams }) => teams.map((team, index) => team.trim() || `Team ${index + 1}`);
