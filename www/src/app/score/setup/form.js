// What the Bowlers dialog holds while it is open: text as it was typed, which Done turns into a setup.

import { limits, sameName } from "../../../wasm/lane.js";

/** @import { SeatExtras, SetupExtras } from "../../../package/page.d.ts" */
/** @import { BowlerOptions, LaneOptions } from "../../../package/lane.d.ts" */
/** @import { LaneView } from "../../../wasm/lane.js" */

/** @typedef {BowlerOptions & SeatExtras} Seat */
/** @typedef {"bowling" | "absent" | "byTotal" | "left"} Status */

/**
 * @typedef {object} Row
 * @property {number} key
 * @property {import("../../../wasm/lane.js").BowlerView | null} known null for someone just added
 * @property {string} name
 * @property {"" | "correct" | "replace"} meaning of a new name for someone who has games
 * @property {string} team an index into the form's teams, or empty
 * @property {string} average
 * @property {Status} status
 * @property {boolean} late
 * @property {string} gameTarget
 * @property {string} seriesTarget
 */

/** @typedef {ReturnType<typeof formOf>} Form */
/** @typedef {{ form: Form, update: (change: Partial<Form> | ((now: Form) => Partial<Form>)) => void }} FormProps */

let keys = 0;

/** @param {number | null | undefined} number */
const written = (number) => `${number ?? ""}`;

/**
 * @param {string} name
 * @returns {Row}
 */
function newRow(name) {
  const numbers = { average: "", gameTarget: "", seriesTarget: "" };
  return { key: keys++, known: null, name, meaning: "", team: "", status: "bowling", late: false, ...numbers };
}

/** @param {LaneView} view */
export function formOf(view) {
  const { handicap, blind, points, planned } = view.terms;
  const { date, tags, note } = view.occasion;
  const teams = view.teams.map((team) => team.name);
  const rows = view.bowlers.map(
    /** @returns {Row} */
    (known) => ({
      ...newRow(known.name),
      known,
      team: known.team ? `${teams.indexOf(known.team)}` : "",
      status: known.left ? "left" : known.presence,
      average: written(known.average),
      gameTarget: written(known.gameTarget),
      seriesTarget: written(known.seriesTarget),
    }),
  );
  const hasFigures = rows.some(
    (row) => row.average || row.gameTarget || row.seriesTarget || row.status === "absent" || row.status === "byTotal",
  );
  return {
    rows,
    adding: "",
    isLeague: teams.length > 0 || !!handicap || hasFigures,
    teams,
    rules: view.rules,
    hasHandicap: !!handicap,
    basis: written(handicap?.basis ?? limits().usualHandicap.basis),
    percent: written(handicap?.percent ?? limits().usualHandicap.percent),
    max: written(handicap?.max),
    penalty: written(blind.penalty),
    vacancy: written(blind.vacancy),
    // A lane counts in half points.
    gamePoints: written(points.game / 2),
    seriesPoints: written(points.series / 2),
    positionPoints: written(points.position / 2),
    planned: written(planned),
    date: date ?? "",
    tags,
    tagging: "",
    note,
  };
}

/**
 * Whether the lane has only the unnamed bowler that it starts with, whom the first name given replaces.
 * @param {Row[]} rows
 */
export function isVacant([first, second]) {
  return !second && !!first?.known && !first.name && !first.known.name && !first.known.hasGames;
}

/**
 * The rows, with whoever is named in the Add field.
 * @param {Form} form
 */
export function withAdded({ rows, adding }) {
  const name = adding.trim();
  if (!name) return rows;
  if (rows.some((row) => sameName(row.name, name)))
    throw new Error(`there is already a bowler called ${name}; add an initial`);
  if (isVacant(rows)) return rows.map((row) => ({ ...row, name }));
  if (rows.length === limits().maxBowlers) throw new Error(`a lane has at most ${rows.length} bowlers`);
  return [...rows, { ...newRow(name), team: rows.at(-1)?.team ?? "" }];
}

/**
 * Whether a row's new name could mean a correction, or somebody else.
 * @param {Row} row
 */
export function isInDoubt({ known, name }) {
  return !!known?.hasGames && !sameName(known.name, name.trim());
}

/** @param {Row} row */
export const labelOf = ({ name, known }) => name.trim() || `Bowler ${known?.number ?? ""}`.trim();

/**
 * @param {string} text
 * @param {string} what to call it, if it is no number
 */
function numberIn(text, what) {
  if (text.trim() === "") return undefined;
  // Three digits after a comma would be thousands.
  const digits = text
    .trim()
    .replace(/^(\d+),(\d\d?)$/, "$1.$2")
    .replace(/^(\d{1,2}),(\d{3})$/, "$1$2");
  if (!/^(\d+\.?\d*|\.\d+)$/.test(digits)) throw new Error(`${what} must be a number, not "${text.trim()}"`);
  return Number(digits);
}

/**
 * Throws for anything that would otherwise be dropped.
 * @param {Form} form
 * @returns {{ options: LaneOptions, extras: SetupExtras }}
 */
export function setupFrom(form) {
  const teams = form.teams.map((team, index) => team.trim() || `Team ${index + 1}`);
  const twice = teams.find((team, index) => teams.slice(0, index).some((other) => sameName(other, team)));
  if (twice) throw new Error(`two teams are called ${twice}`);
  const handicap = () => ({
    basis: numberIn(form.basis, "the basis"),
    percent: numberIn(form.percent.replace(/%\s*$/, ""), "the percent"),
    max: numberIn(form.max, "the cap"),
  });
  const seats = withAdded(form).flatMap((row) => seatsOf(row, teams));
  const options = {
    bowlers: seats.map(({ name, team, average, absent }) => ({ name, team, average, absent })),
    rules: form.rules,
    handicap: form.hasHandicap ? handicap() : undefined,
    blind: {
      penalty: numberIn(form.penalty, "the blind's penalty"),
      vacancy: numberIn(form.vacancy, "the vacancy score"),
    },
    points: {
      game: numberIn(form.gamePoints, "points for a game"),
      series: numberIn(form.seriesPoints, "points for the series"),
      position: numberIn(form.positionPoints, "points for a position"),
    },
  };
  const { date, tags, tagging, note } = form;
  const planned = numberIn(form.planned, "the number of games");
  return { options, extras: { seats, planned, date, tags: [...tags, tagging], note } };
}

/**
 * A bowler who is replaced keeps their seat, if they have balls in it, and the newcomer follows them.
 * @param {Row} row
 * @param {string[]} teams
 * @returns {Seat[]}
 */
function seatsOf(row, teams) {
  const { known, status } = row;
  const label = labelOf(row);
  /** @type {Seat} */
  const seat = {
    number: known?.number,
    name: row.name,
    team: row.team ? teams[Number(row.team)] : undefined,
    average: numberIn(row.average, `the average of ${label}`),
    gameTarget: numberIn(row.gameTarget, `the game target of ${label}`),
    seriesTarget: numberIn(row.seriesTarget, `the series target of ${label}`),
    absent: status === "absent",
    byTotal: status === "byTotal" || (status === "left" && known?.presence === "byTotal"),
    left: status === "left",
    late: row.late,
  };
  if (!known || !isInDoubt(row) || row.meaning === "correct") return [seat];
  if (!row.meaning) throw new Error(`say whether ${label} is a corrected name or another bowler`);
  const { number, name, team, presence, average, gameTarget, seriesTarget } = known;
  const figures = {
    average: average ?? undefined,
    gameTarget: gameTarget ?? undefined,
    seriesTarget: seriesTarget ?? undefined,
  };
  const leaver = { number, name, team, byTotal: presence === "byTotal", left: true, ...figures };
  return [...(known.hasBowled ? [leaver] : []), { ...seat, number: undefined, left: false }];
}

/**
 * The change to a row that says what its new name means. Another bowler does not inherit the figures.
 * @param {Row} row
 * @param {Row["meaning"]} meaning
 * @returns {Partial<Row>}
 */
export function meaningOf(row, meaning) {
  /** @param {"average" | "gameTarget" | "seriesTarget"} key */
  const figure = (key) => {
    const theirs = written(row.known?.[key]);
    return meaning === "replace" ? (row[key] === theirs ? "" : row[key]) : row[key] || theirs;
  };
  return {
    meaning,
    late: false,
    average: figure("average"),
    gameTarget: figure("gameTarget"),
    seriesTarget: figure("seriesTarget"),
  };
}
