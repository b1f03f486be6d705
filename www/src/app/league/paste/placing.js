// Puts a team's pasted lines into its half of a match's grid.

import { sameName } from "../../../wasm/lane.js";

/** @import { GridCell, GridSide } from "../../../wasm/history.js" */
/** @import { Night } from "./entries.js" */

/** @param {Night} night */
const gamesOf = ({ scores }) => scores.flatMap((score, game) => (score === null ? [] : game));

/** @param {GridCell | undefined} cell */
const isFree = (cell) => cell !== undefined && cell.score === null && !cell.isBowled;

/** @type {(cell: GridCell | undefined, night: Night) => boolean} */
const isTheirs = (cell, { member }) => sameName(cell?.name ?? "", member.name);

/**
 * @param {GridSide} stored
 * @param {Night[]} nights the team's, in the order in which they were listed
 * @param {boolean} areUnlistedAbsent whether a regular who has no line missed the games that the others bowled
 * @returns {GridSide} it throws if they do not fit
 */
export function placed(stored, nights, areUnlistedAbsent) {
  const positions = structuredClone(inListedOrder(stored, nights) ?? stored.positions);
  const bowled = nights.filter(({ isAway }) => !isAway);
  const hasPosition = (/** @type {Night} */ night) =>
    positions.some((cells) => cells.some((cell) => isTheirs(cell, night)));
  for (const night of [...bowled.filter(hasPosition), ...bowled.filter((night) => !hasPosition(night))]) {
    const cells = positionFor(night, positions, nights);
    if (!cells) throw new Error(`${stored.team} has no position left for ${night.member.name}`);
    for (const game of gamesOf(night).filter((game) => !cells[game]?.isBowled)) {
      cells[game] = { name: night.member.name, score: night.scores[game] ?? null, isAbsent: false, isBowled: false };
    }
  }
  const reached = Math.max(0, ...bowled.map(({ scores }) => scores.length));
  for (const cells of positions) {
    cells.forEach((cell, game) => {
      const night = nights.find((night) => isTheirs(cell, night));
      const isMarked = night?.isAway ? isFree(cell) : night?.absences[game];
      const isPassed = isFree(cell) && game < reached && (night !== undefined || areUnlistedAbsent);
      if (!cell.isBowled && (isMarked || isPassed)) Object.assign(cell, { score: null, isAbsent: true });
    });
  }
  return { team: stored.team, positions };
}

/**
 * A whole side that is listed for a match with no scores yet gives the order of its positions too.
 * @param {GridSide} stored
 * @param {Night[]} nights
 */
function inListedOrder({ positions }, nights) {
  if (!positions.flat().every(isFree)) return null;
  /** @type {{ first: Night, games: number[] }[]} */
  const listed = [];
  for (const night of nights.filter(({ isAway, member }) => !(isAway && member.isSubstitute))) {
    const games = gamesOf(night);
    const shared = listed.findLast((it) => it.games.length > 0 && !games.some((game) => it.games.includes(game)));
    if (shared && !night.isAway) shared.games.push(...games);
    else listed.push({ first: night, games });
  }
  // Whoever was away and has been replaced has no position.
  while (listed.length > positions.length && listed.some(({ first }) => first.isAway)) {
    listed.splice(
      listed.findLastIndex(({ first }) => first.isAway),
      1,
    );
  }
  if (listed.length !== positions.length) return null;
  const emptyFor = (/** @type {string} */ name) => ({ name, score: null, isAbsent: false, isBowled: false });
  return listed.map(({ first }, position) => (positions[position] ?? []).map(() => emptyFor(first.member.name)));
}

/**
 * Their own; or else that of somebody who missed just those games, a vacancy, or that of somebody who is not listed.
 * @param {Night} night
 * @param {GridCell[][]} positions
 * @param {Night[]} nights
 */
function positionFor(night, positions, nights) {
  const games = gamesOf(night);
  const open = positions.filter((cells) => games.every((game) => isFree(cells[game]) || isTheirs(cells[game], night)));
  const isMissed = (/** @type {GridCell} */ cell) => cell.isAbsent || nights.some((other) => isTheirs(cell, other));
  return (
    open.find((cells) => cells.some((cell) => isTheirs(cell, night))) ??
    open.find((cells) => !cells.every(isFree)) ??
    open.find((cells) => cells.some(isMissed)) ??
    open[0]
  );
}

/**
 * The games for which a grid has exactly these scores under this name.
 * @param {GridSide} side
 * @param {Night} night
 */
export function gamesHeld({ positions }, night) {
  const own = (positions[0] ?? []).map(
    (_, game) => positions.find((cells) => isTheirs(cells[game], night))?.[game]?.score,
  );
  const games = own.flatMap((score, game) => (score === null || score === undefined ? [] : game));
  const starts = games.map((_, start) => games.slice(start, start + night.scores.length));
  return starts.find((run) => `${run.map((game) => own[game])}` === `${night.scores}`) ?? null;
}
