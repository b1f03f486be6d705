/** @import { LaneState, Standing } from "./lane.d.ts" */

/**
 * The part of a lane's view that is public.
 * @param {import("../wasm/lane.js").LaneCore} lane
 * @returns {LaneState}
 */
export function stateOf(lane) {
  const { shown, rules, complete, turn, bowlers, teams } = lane.view();
  return {
    game: shown + 1,
    rules,
    complete,
    turn: turn && { seat: turn.seat, frame: turn.frame, ball: turn.ball, pinsStanding: turn.pinsStanding },
    bowlers: bowlers.map((bowler, seat) => ({
      ...standingOf(bowler),
      team: bowler.team || null,
      absent: bowler.presence === "absent",
      frames: bowler.notation === null ? null : lane.frames(seat),
    })),
    teams: teams.map((team) => ({ ...standingOf(team), points: team.points })),
  };
}

/**
 * @param {{ name: string, standing: Omit<Standing, "name"> }} side
 * @returns {Standing}
 */
function standingOf({ name, standing: { score, handicap, total, series, winner } }) {
  return { name, score, handicap, total, series, winner };
}
