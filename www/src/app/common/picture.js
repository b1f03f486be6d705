// Sends the game on the card as a picture.

import { stateOf } from "../../package/state.js";
import { gameHeading } from "../../ui/terms.js";
import { sentence } from "../../ui/text.js";
import { today } from "../../ui/today.js";

/**
 * @param {import("../app.d.ts").App} app
 * @param {import("../../wasm/lane.js").LaneCore} lane
 */
export async function sharePicture(app, lane) {
  const [state, view] = [stateOf(lane), lane.view()];
  const name = `tenpin-${view.occasion.date ?? today()}-game-${view.shown + 1}`;
  try {
    await (await app.load("picture")).sharePicture(state, gameHeading(view), name);
  } catch (error) {
    app.notify("picture", sentence(error));
  }
}
