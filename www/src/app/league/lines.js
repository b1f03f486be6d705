// A match's grid as it is typed: a line for each person, with a cell for each game.

import { sameName } from "../../wasm/lane.js";
import { readTotal } from "../forms/occasion.jsx";

/** @import { GridSide, GridCell } from "../../wasm/history.js" */

/**
 * @typedef {object} Line
 * @property {number} position from 0
 * @property {string} name empty for a vacancy
 * @property {(string | null)[]} cells `null` for a game that another line of this position has
 * @property {boolean[]} bowled whether each game has balls, which only the card can change
 */

export const BLIND = "Blind";

/** @param {string | null} cell */
export const isBlind = (cell) => /^(b|bl|blind|a|abs|absent)$/i.test(cell?.trim() ?? "");

/**
 * @param {GridSide} side
 * @returns {Line[]}
 */
export function linesOf({ positions }) {
  return positions.flatMap((stored, position) => {
    const firsts = stored.filter((cell, game) => stored.findIndex(({ name }) => sameName(name, cell.name)) === game);
    return firsts.map(({ name }) => ({
      position,
      name,
      cells: stored.map((cell) => (sameName(cell.name, name) ? textOf(cell) : null)),
      bowled: stored.map((cell) => cell.isBowled && sameName(cell.name, name)),
    }));
  });
}

/** @param {GridCell} cell */
function textOf({ name, score, isAbsent, isBowled }) {
  if (isAbsent) return name && BLIND;
  return `${score ?? (isBowled ? "…" : "")}`;
}

/**
 * @param {GridSide} side as it is stored
 * @param {Line[]} lines
 * @returns {GridSide}
 */
export function sideOf({ team, positions }, lines) {
  // A side with no name in it at all is still to come.
  const hasVacancies = lines.some(({ name }) => name.trim());
  /** @type {(stored: GridCell, position: number, game: number) => GridCell} */
  function cellAt(stored, position, game) {
    const line = lines.find((it) => it.position === position && it.cells[game] !== null);
    if (!line || stored.isBowled) return stored;
    const [name, cell] = [line.name.trim(), line.cells[game]?.trim() ?? ""];
    const score = cell && !isBlind(cell) ? readTotal(cell, `game ${game + 1} of ${name || team}`) : null;
    if (!name && score !== null) throw new Error(`say who bowled the ${score} for ${team}`);
    return { name, score, isAbsent: name ? isBlind(cell) : hasVacancies, isBowled: false };
  }
  return {
    team,
    positions: positions.map((stored, position) => stored.map((cell, game) => cellAt(cell, position, game))),
  };
}

/**
 * The line with a blind in each game that it has no score for; or if it had blinds and no gap, without them.
 * @param {Line} line
 * @returns {Line}
 */
export function withBlinds(line) {
  const hasGap = line.cells.includes("");
  return {
    ...line,
    cells: line.cells.map((cell) => (hasGap && cell === "" ? BLIND : !hasGap && isBlind(cell) ? "" : cell)),
  };
}

/**
 * A line, and after it one for a substitute who has the games that it has no score for.
 * @param {Line} line
 * @returns {Line[]}
 */
export function withSubstitute(line) {
  const isOpen = (/** @type {string | null} */ cell) => cell === "" || isBlind(cell);
  const kept = line.cells.map((cell) => (isOpen(cell) ? null : cell));
  const cells = line.cells.map((cell) => (isOpen(cell) ? "" : null));
  return [
    { ...line, cells: kept },
    { position: line.position, name: "", cells, bowled: cells.map(() => false) },
  ];
}

/**
 * Takes a substitute's line out, and gives their games back to the line above.
 * @param {Line[]} lines
 * @param {number} index
 */
export function withoutSubstitute(lines, index) {
  const [above, line] = [lines[index - 1], lines[index]];
  if (!above || !line) return lines;
  const cells = above.cells.map((cell, game) => (line.cells[game] === null ? cell : ""));
  return lines.toSpliced(index - 1, 2, { ...above, cells });
}

/**
 * What was typed over one state of a side, carried over to a later one. If its lines have changed too, the typing stands.
 * @param {Line[]} typed
 * @param {Line[]} base
 * @param {Line[]} now
 */
export function carriedOver(typed, base, now) {
  if (JSON.stringify(typed) === JSON.stringify(base)) return now;
  if (typed.length !== base.length || base.length !== now.length) return typed;
  return now.map((line, index) => {
    const [own = line, was = line] = [typed[index], base[index]];
    const isTyped = (/** @type {number} */ game) => own.cells[game] !== was.cells[game] && !line.bowled[game];
    const cells = line.cells.map((cell, game) => (isTyped(game) ? (own.cells[game] ?? null) : cell));
    return { ...line, name: own.name === was.name ? line.name : own.name, cells };
  });
}
