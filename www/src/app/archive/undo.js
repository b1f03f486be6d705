// Taking back a change to the history.

import { counted, sentence } from "../../ui/text.js";
import { change } from "../store/archive.js";

/** @import { Swap } from "../../wasm/history.js" */
/** @import { App } from "../app.d.ts" */

/**
 * Says what was done, with a button that takes it back.
 * @param {App} app
 * @param {string} message
 * @param {Swap[]} swaps as `change` stored them
 */
export function offerUndo(app, message, swaps) {
  const run = () =>
    change(app, (history) => history.reversal(swaps)).then(
      (reversal) => app.notify("undo", undoneWords("Undone", reversal)),
      (error) => offerUndo(app, sentence(error), swaps),
    );
  app.notify("undo", message, swaps.length > 0 ? { label: "Undo", run } : undefined);
}

/**
 * @param {string} done what to say if all of it was taken back, without a full stop
 * @param {{ kept: number, leaguesKept: number }} reversal
 */
export function undoneWords(done, { kept, leaguesKept }) {
  const parts = [kept > 0 && counted(kept, "game"), leaguesKept > 0 && counted(leaguesKept, "league")].filter(Boolean);
  if (parts.length === 0) return `${done}.`;
  return `${done}, except in ${parts.join(" and ")} that ${kept + leaguesKept > 1 ? "have" : "has"} been changed since.`;
}
