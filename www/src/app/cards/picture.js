// Sends the game on the card as a picture.

import { stateOf } from "../../package/state.js";
import { gameHeading } from "../../ui/terms.js";
import { isolated, sentence } from "../../ui/text.js";
import { today } from "../../ui/today.js";
import { gamesUpTo } from "./night.jsx";
import { ranked } from "./ranking.js";

/** @import { LaneState } from "../../package/lane.d.ts" */

/**
 * @param {import("../app.d.ts").App} app
 * @param {import("../../wasm/lane.js").LaneCore} lane
 */
export async function sharePicture(app, lane) {
  const [state, view] = [stateOf(lane), lane.view()];
  const name = `tenpin-${view.occasion.date ?? today()}-game-${view.shown + 1}`;
  try {
    await (await app.load("picture")).sharePicture(
      inRankOrder(withReplaced(state, gamesUpTo(lane, view.shown))),
      gameHeading(view),
      name,
    );
  } catch (error) {
    app.notify("picture", sentence(error));
  }
}

/**
 * A row's series is that of all who had the row, so those of earlier games are named too.
 * @param {LaneState} state
 * @param {import("../../wasm/lane.js").LaneView[]} games up to the one in the picture
 */
function withReplaced(state, games) {
  const everyRow = games.flatMap((game) => game.bowlers);
  const rows = state.bowlers.map((row, seat) => {
    const own = games.at(-1)?.bowlers[seat];
    if (!own || own.isSide) return row;
    const names = new Set(everyRow.flatMap((it) => (it.number === own.number ? it.people : [])).map((it) => it.name));
    for (const { name } of [...own.people, { name: "" }]) names.delete(name);
    return names.size > 0 ? headed(row, `${isolated(row.name)} (after ${[...names].map(isolated).join(", ")})`) : row;
  });
  return { ...state, bowlers: rows };
}

/**
 * A finished game between people alone has the winner on top, and each one's place before their name.
 * @param {LaneState} state
 */
function inRankOrder(state) {
  const { complete, bowlers, teams, match } = state;
  if (!complete || bowlers.length < 2 || teams.length > 0 || match) return state;
  const rows = ranked(bowlers, ({ total }) => total).map(({ item: row, seat, place }) =>
    headed(row, `${place}. ${isolated(row.name) || `Bowler ${seat + 1}`}`),
  );
  return { ...state, bowlers: rows };
}

/**
 * The picture names a ball's bowler only if that is not the row's own.
 * @param {LaneState["bowlers"][0]} row
 * @param {string} name
 */
function headed(row, name) {
  return { ...row, name, by: row.by?.every((bowler) => bowler === row.name) ? null : row.by };
}
