// The terms of a night or of a league, as text in a form.

import { limits } from "../../wasm/lane.js";

/** @import { Measure, Terms } from "../../wasm/lane.js" */

/** @typedef {ReturnType<typeof termsFormOf>} TermsForm */

/** In half points, as a lane counts them. */
const USUAL_POINTS = { game: 2, series: 2, position: 0, positionSeries: 0 };

/** @param {number | null | undefined} number */
export const written = (number) => `${number ?? ""}`;

/**
 * @param {Terms["points"]} points
 * @returns {Measure}
 */
function measureOf({ game, ...others }) {
  if (Object.values(others).some(Boolean)) return "points";
  return game === 0 ? "pins" : game === USUAL_POINTS.game ? "games" : "points";
}

/** @param {Terms} terms */
export function termsFormOf({ handicap, blind, points, planned }) {
  const { basis, percent } = handicap ?? limits().usualHandicap;
  const decidedBy = measureOf(points);
  const halves = decidedBy === "points" ? points : USUAL_POINTS;
  return {
    hasHandicap: handicap !== null,
    basis: written(basis),
    percent: written(percent),
    max: written(handicap?.max),
    penalty: written(blind.penalty),
    vacancy: written(blind.vacancy),
    decidedBy,
    gamePoints: written(halves.game / 2),
    seriesPoints: written(halves.series / 2),
    positionPoints: written(halves.position / 2),
    positionSeriesPoints: written(halves.positionSeries / 2),
    planned: written(planned),
  };
}

/**
 * A lane's options for the terms that are on show. The rest are left at their defaults.
 * @param {TermsForm} form
 * @param {{ isLeague: boolean, isMatch: boolean, hasPositions: boolean }} shown
 */
export function optionsOf(form, { isLeague, isMatch, hasPositions }) {
  const handicap = () => ({
    basis: numberIn(form.basis, "the basis"),
    percent: numberIn(form.percent.replace(/%\s*$/, ""), "the percent"),
    max: numberIn(form.max, "the cap"),
  });
  const blind = () => ({
    penalty: numberIn(form.penalty, "the blind's penalty"),
    vacancy: numberIn(form.vacancy, "the vacancy score"),
  });
  return {
    handicap: isLeague && form.hasHandicap ? handicap() : undefined,
    blind: isLeague ? blind() : undefined,
    points: isMatch ? pointsOf(form, hasPositions) : undefined,
    planned: isMatch || isLeague ? numberIn(form.planned, "the number of games") : undefined,
  };
}

/**
 * @param {TermsForm} form
 * @param {boolean} hasPositions
 */
function pointsOf(form, hasPositions) {
  if (form.decidedBy !== "points") return { game: Number(form.decidedBy === "games") };
  const points = {
    game: numberIn(form.gamePoints, "points for a game"),
    series: numberIn(form.seriesPoints, "points for the series"),
    position: hasPositions ? numberIn(form.positionPoints, "points for a position") : 0,
    positionSeries: hasPositions ? numberIn(form.positionSeriesPoints, "points for a position's series") : 0,
  };
  if (!Object.values(points).some(Boolean)) throw new Error("give points for something, or go by total pins");
  return points;
}

/**
 * @param {string} text
 * @param {string} what to call it, if it is no number
 */
export function numberIn(text, what) {
  if (text.trim() === "") return undefined;
  // Three digits after a comma would be thousands.
  const digits = text
    .trim()
    .replace(/^(\d+),(\d\d?)$/, "$1.$2")
    .replace(/^(\d{1,2}),(\d{3})$/, "$1$2");
  if (!/^(\d+\.?\d*|\.\d+)$/.test(digits)) throw new Error(`${what} must be a number, not "${text.trim()}"`);
  return Number(digits);
}
