// What the page adds to the card that keeps score.

import { handleKey } from "../card/keys.js";
import { readSetting, writeSetting } from "../shared/settings.js";
import { today } from "../shared/today.js";

/** @import { Controller } from "../card/controller.js" */

/** @param {Controller} controller */
export function rememberDeck(controller) {
  controller.onDeck = readSetting("localStorage", "deck") === true;
  let { onDeck } = controller;
  controller.listeners.add(() => {
    if (onDeck !== controller.onDeck) writeSetting("localStorage", "deck", controller.onDeck);
    onDeck = controller.onDeck;
  });
}

/**
 * Has the lane know the date at the moment of each change, since a page can stay open for days.
 * @param {Controller} controller
 */
export function dateSeries(controller) {
  controller.beforeChange = (lane) => lane.setToday(today());
}

/**
 * Looks up a lone bowler's earlier games when theirs is over, for the recap.
 * @param {import("./app.d.ts").App} app
 */
export function recallRecords(app) {
  const { controller, keeper } = app;
  let asked = "";
  controller.listeners.add(async () => {
    const { complete, bowlers, shown } = controller.view;
    const name = complete && bowlers.length === 1 ? bowlers[0]?.name : undefined;
    const question = name === undefined ? "" : JSON.stringify([keeper.id, shown, name]);
    if (question === asked) return;
    asked = question;
    controller.record = null;
    if (name === undefined) return;
    // Without the history, the recap only has less to say.
    const lookUp = async () => (await app.load("history")).recordOf(app, name, { id: keeper.id, game: shown });
    const record = await keeper
      .settled()
      .then(lookUp)
      .catch(() => null);
    if (question !== asked) return;
    controller.record = record;
    controller.notify();
  });
}

/**
 * Gives the card the keys that nothing else on the page wants. Those that come before `ready` wait for it.
 * @param {Controller} controller
 * @param {Promise<unknown>} ready
 */
export function forwardKeys(controller, ready) {
  /** @type {KeyboardEvent[] | null} */
  let early = [];
  ready.then(() => {
    for (const event of early ?? []) handleKey(controller, event);
    early = null;
  });
  addEventListener("keydown", (event) => {
    if (location.hash || document.querySelector("dialog[open]")) return;
    if (early) early.push(event);
    else handleKey(controller, event);
  });
}
