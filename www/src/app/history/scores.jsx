// A series at a glance: a line for each bowler and team. It is all spans, so that it can stand in a <summary>.

import { RULE_NAMES } from "../../ui/terms.js";
import { counted, isolated } from "../../ui/text.js";
import { nameOf, sidesOf } from "./words.js";

/** @import { Cell } from "../../wasm/history.js" */
/** @import { Line } from "../../wasm/history.js" */
/** @import { Summary } from "../../wasm/history.js" */

/** @param {{ summary: Summary, isPart?: boolean }} props `isPart` if it may be part of a series, whose points it cannot tell */
export function Scores({ summary, isPart = false }) {
  const { teams, bowlers, games, occasion } = summary;
  const members = (/** @type {string} */ name) => bowlers.filter(({ team }) => team === name);
  const lines = [...teams.flatMap((team) => [team, ...members(team.name)]), ...members("")];
  const rules = new Set(games.flatMap(({ rules }) => (rules === "traditional" ? [] : [RULE_NAMES[rules]])));
  const handicapped = sidesOf(summary).find(({ total, score }) => total !== score);
  const labels = [
    ...occasion.tags.map(isolated),
    ...rules,
    ...(handicapped ? [handicapped.number === 0 ? "Teams with handicap" : "With handicap (and without)"] : []),
    ...(games.every(({ complete }) => complete) ? [] : ["Unfinished"]),
  ];
  const hasPoints = !isPart && teams.some(({ points }) => points > 0);
  return (
    <span class="glance">
      {lines.map((line) => (
        <ScoreLine key={line.number || line.name} summary={summary} line={line} hasPoints={hasPoints} />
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

/** @param {{ summary: Summary, line: Line, hasPoints: boolean }} props */
function ScoreLine({ summary, line, hasPoints }) {
  const isTeam = line.number === 0;
  const isSide = sidesOf(summary).includes(line);
  // The handicap shows where it decides the game.
  const hasHandicap = isSide && line.total !== line.score;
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
      {cell?.shared && !line.isSide && <small>shared </small>}
      {cell?.partial && summary.games[column]?.complete && <small>part </small>}
    </span>
  );
  return (
    <span class={isTeam ? "line team" : line.team ? "line member" : "line"}>
      <span class="who">
        {nameOf(line)}{" "}
        {isTeam && hasPoints && (
          <small>{`${counted(line.points, summary.isUndecided ? "provisional point" : "point")} `}</small>
        )}
      </span>
      <span class="each">{line.cells.map(score)}</span>
      {summary.isSeries && summary.games.length > 1 && (
        <b class="sum">
          <span class="spoken">series </span>
          {figure(line)}
        </b>
      )}
    </span>
  );
}
