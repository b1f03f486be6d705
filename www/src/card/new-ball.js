// Which ball a change was, for the card to announce.

/** @import { LaneCore, LaneView } from "../wasm/lane.js" */

/** @typedef {{ seat: number, frame: number, ball: number, roll: import("../package/index.d.ts").Roll }} NewBall */

/**
 * @param {LaneCore} lane
 * @param {{ seat: number, frame: number }} place
 * @returns {NewBall | null}
 */
export function lastBallIn(lane, { seat, frame }) {
  const rolls = lane.frames(seat)[frame - 1]?.rolls ?? [];
  const roll = rolls.at(-1);
  return roll ? { seat, frame, ball: rolls.length, roll } : null;
}

/**
 * The newest ball, if the game is the same but for more balls in the frame that was up, or is the next with its first.
 * @param {LaneView} before
 * @param {LaneView} view
 * @param {LaneCore} lane
 */
export function ballSince({ turn, shown, games, balls, bowlers }, view, lane) {
  if (view.shown === games && view.balls === 1) {
    return lastBallIn(lane, { seat: view.bowlers.findIndex((row) => row.notation), frame: 1 });
  }
  const added = view.balls - balls;
  const isSameGame = shown === view.shown && bowlers.every(({ name }, seat) => name === view.bowlers[seat]?.name);
  if (!turn || added < 1 || !isSameGame) return null;
  const last = lastBallIn(lane, turn);
  return last?.ball === turn.ball - 1 + added ? last : null;
}
