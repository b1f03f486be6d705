// What the page adds to the card that keeps score.

import { handleKey } from "../../card/keys.js";
import { today } from "../../ui/today.js";
import { setClock } from "../../wasm/lane.js";
import { readSetting, writeSetting } from "../store/settings.js";

/** @import { Controller } from "../../card/controller.js" */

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
 * Has the lane know the date and time at the moment of each change, since a page can stay open for days.
 * @param {Controller} controller
 */
export function dateSeries(controller) {
  controller.beforeChange = (lane) => setClock(lane, today(), Date.now());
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
