// Sends the game on the card as a picture.

import { stateOf } from "../../package/state.js";
import { gameHeading } from "../../ui/terms.js";
import { isolated, sentence } from "../../ui/text.js";
import { today } from "../../ui/today.js";
import { ranked } from "./ranking.js";

/**
 * @param {import("../app.d.ts").App} app
 * @param {import("../../wasm/lane.js").LaneCore} lane
 */
export async function sharePicture(app, lane) {
  const [state, view] = [stateOf(lane), lane.view()];
  const name = `tenpin-${view.occasion.date ?? today()}-game-${view.shown + 1}`;
  try {
    await (await app.load("picture")).sharePicture(inRankOrder(state), gameHeading(view), name);
  } catch (error) {
    app.notify("picture", sentence(error));
  }
}

/**
 * A finished game between people alone has the winner on top, and each one's place before their name.
 * @param {import("../../package/lane.d.ts").LaneState} state
 */
function inRankOrder(state) {
  const { complete, bowlers, teams, match } = state;
  if (!complete || bowlers.length < 2 || teams.length > 0 || match) return state;
  const rows = ranked(bowlers, ({ total }) => total).map(({ item: row, seat, place }) => {
    const name = `${place}. ${isolated(row.name) || `Bowler ${seat + 1}`}`;
    // The picture names a ball's bowler only if that is not the row's own.
    return { ...row, name, by: row.by?.every((bowler) => bowler === row.name) ? null : row.by };
  });
  return { ...state, bowlers: rows };
}
