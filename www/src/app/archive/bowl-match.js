import { LaneCore } from "../../wasm/lane.js";

/**
 * Puts a league's match on the card: as it is kept here, or else from these line-ups.
 * @param {import("../app.d.ts").App} app
 * @param {import("../../wasm/history.js").History} history
 * @param {import("../app.d.ts").Stored} match
 */
export function bowlMatch(app, history, { id, text }) {
  return history.saved(id) ? app.reopen(id) : app.begin(LaneCore.open(text), id);
}
