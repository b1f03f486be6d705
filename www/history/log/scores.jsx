// A series at a glance: a line for each bowler and team. It is all spans, so that it can stand in a <summary>.

import { RULE_NAMES } from "../../shared/terms.js";
import { isolated } from "../../shared/text.js";
import { nameOf, sidesOf } from "./words.js";

/** @import { Cell } from "../../../target/types/Cell.ts" */
/** @import { Line } from "../../../target/types/Line.ts" */
/** @import { Row } from "../../../target/types/Row.ts" */

/** @param {{ row: Row }} props */
export function Scores({ row }) {
  const { teams, bowlers, games, occasion } = row;
  const members = (/** @type {string} */ name) => bowlers.filter(({ team }) => team === name);
  const lines = [...teams.flatMap((team) => [team, ...members(team.name)]), ...members("")];
  const rules = new Set(games.flatMap(({ rules }) => (rules === "traditional" ? [] : [RULE_NAMES[rules]])));
  const labels = [
    ...occasion.tags.map(isolated),
    ...rules,
    ...(games.every((it) => it.complete) ? [] : ["Unfinished"]),
  ];
  return (
    <span class="glance">
      {lines.map((line) => (
        <ScoreLine key={line.number || line.name} row={row} line={line} />
      ))}
      {labels.length > 0 && (
        <span class="labels">
          {labels.map((label) => (
            <span key={label}>{label} </span>
          ))}
        </span>
      )}
    </span>
  );
}

/** @param {{ row: Row, line: Line }} props */
function ScoreLine({ row, line }) {
  const isTeam = line.number === 0;
  const isSide = sidesOf(row).includes(line);
  // The handicap shows where it decides the game.
  const hasHandicap = isSide && line.total !== line.score;
  const hasPoints = isTeam && row.teams.some(({ points }) => points > 0);
  const notes = [hasPoints && `${line.points} point${line.points === 1 ? "" : "s"}`, hasHandicap && "with handicap"];
  /** @param {{ score: number, total: number }} figures */
  const figure = ({ score, total }) => (
    <>
      {hasHandicap ? total : score} {hasHandicap && !isTeam && <small>({score}) </small>}
    </>
  );
  /** @type {(cell: Cell | null, column: number) => import("preact").ComponentChild} */
  const score = (cell, column) => (
    <span key={column} class={cell?.won && isSide ? "won" : undefined}>
      {cell ? figure(cell) : "– "}
      {cell?.won && isSide && <span class="spoken">won </span>}
      {cell?.blind && <small>blind </small>}
      {cell?.partial && !isTeam && <small>part </small>}
    </span>
  );
  return (
    <span class={isTeam ? "line team" : line.team ? "line member" : "line"}>
      <span class="who">
        {nameOf(line)} <small>{notes.filter(Boolean).join(", ")} </small>
      </span>
      <span class="each">{line.cells.map(score)}</span>
      {row.isSeries && row.games.length > 1 && (
        <b class="sum">
          <span class="spoken">series </span>
          {figure(line)}
        </b>
      )}
    </span>
  );
}
