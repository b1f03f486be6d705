/** @import { LaneState, Standing } from "./lane.d.ts" */

/**
 * The part of a lane's view that is public.
 * @param {import("../wasm/lane.js").LaneCore} lane
 * @returns {LaneState}
 */
export function stateOf(lane) {
  const { shown, games, rules, complete, turn, bowlers, teams, match } = lane.view();
  return {
    game: shown + 1,
    games,
    rules,
    complete,
    turn: turn && { seat: turn.seat, frame: turn.frame, ball: turn.ball, pinsStanding: turn.pinsStanding },
    bowlers: bowlers.map((row, seat) => rowOf(row, row.notation === null ? null : lane.frames(seat))),
    teams: teams.map((team) => ({ ...standingOf(team), points: team.points })),
    match,
  };
}

/**
 * @param {import("../wasm/lane.js").RowView} row
 * @param {LaneState["bowlers"][0]["frames"]} frames
 * @returns {LaneState["bowlers"][0]}
 */
function rowOf(row, frames) {
  const nameAt = (/** @type {number} */ index) => row.people[index]?.name ?? "";
  return {
    ...standingOf(row),
    team: row.team || null,
    absent: row.presence === "absent",
    best: row.best ?? row.standing.score,
    frames,
    by: frames?.flatMap(({ rolls }, index) => rolls.map((_, ball) => nameAt(row.by[index]?.[ball] ?? 0))) ?? null,
    nextBowler: row.next === null ? null : nameAt(row.next),
    ...(row.shared && row.totalAlone !== null && { shared: true }),
  };
}

/**
 * @param {{ name: string, standing: Omit<Standing, "name"> }} side
 * @returns {Standing}
 */
function standingOf({ name, standing: { score, handicap, total, series, winner } }) {
  return { name, score, handicap, total, series, winner };
}
