// Pasted results as the matches that they would make.

import { attempt } from "../../../ui/attempt.js";
import { isolated } from "../../../ui/text.js";
import { linesOf } from "../lines.js";
import { hasScores, pairWords, pointsWords, statusWords } from "../words.js";

/** @import { GridSide, History } from "../../../wasm/history.js" */
/** @import { PlannedMatch } from "./plan.js" */

/** @param {PlannedMatch} match */
export const isNews = ({ before, grid }) => JSON.stringify(before) !== JSON.stringify(grid);

/** @param {{ history: History, match: PlannedMatch, isOpen: boolean, showsPoints: boolean }} props */
export function MatchPreview({ history, match, isOpen, showsPoints }) {
  const { week, scheduled, before, grid } = match;
  const outcome = showsPoints ? attempt(() => history.tried(scheduled.id, grid)).value : undefined;
  const awaited = grid.flatMap(({ team, positions }) => {
    const open = positions.filter((cells) => cells.some((cell) => cell.score === null && !cell.isAbsent));
    const names = open.map((cells) => cells.find((cell) => cell.score === null && !cell.isAbsent)?.name ?? "");
    return open.length === positions.length || names.includes("") ? [team] : names;
  });
  const remarks = [
    outcome && hasScores(outcome) && outcome.status === "complete" && pointsWords(outcome),
    outcome?.status === "complete" && statusWords(scheduled, outcome),
    awaited.length > 0 && `Waits for ${awaited.map(isolated).join(", ")}`,
    replaces(match) && "Changes scores that are there",
  ];
  return (
    <details class="pasted-match" open={isOpen || replaces(match)}>
      <summary>
        {`Week ${week}: ${pairWords(scheduled)} `}
        <small>{remarks.filter(Boolean).join(" · ")}</small>
      </summary>
      {grid.map((side, index) => (
        <SidePreview key={side.team} side={side} before={before[index]} />
      ))}
    </details>
  );
}

/** @param {PlannedMatch} match */
function replaces({ before, grid }) {
  const cells = grid.flatMap(({ positions }) => positions.flat());
  return before
    .flatMap(({ positions }) => positions.flat())
    .some(({ score }, at) => score !== null && score !== cells[at]?.score);
}

/** @param {{ side: GridSide, before: GridSide | undefined }} props */
function SidePreview({ side, before }) {
  const rows = linesOf(side).map(({ position, name, cells }) => (
    <tr key={`${position} ${name}`}>
      <th scope="row">{isolated(name) || "Vacant"}</th>
      {cells.map((cell, game) => {
        const was = before?.positions[position]?.[game]?.score ?? null;
        return (
          <td key={game}>
            {cell === "" && name ? "…" : cell}
            {cell !== null && was !== null && cell !== `${was}` && <small>{` was ${was}`}</small>}
          </td>
        );
      })}
    </tr>
  ));
  return (
    <table>
      <caption>{isolated(side.team)}</caption>
      <tbody>{rows}</tbody>
    </table>
  );
}
