// What the page adds to the card that keeps score.

import { Controller } from "../../card/controller.js";
import { handleKey } from "../../card/keys.js";
import { onChange } from "../../ui/changes.js";
import { today } from "../../ui/today.js";
import { LaneCore, setClock } from "../../wasm/lane.js";
import { readSetting, writeSetting } from "../store/settings.js";

/** The controller of the card that keeps score. It remembers whether the pin deck is on. */
export function scoringController() {
  const settings = { editable: true, onDeck: readSetting("localStorage", "deck") === true };
  // At each change, since a page can stay open for days.
  const controller = new Controller(LaneCore.create(), settings, (lane) => setClock(lane, today(), Date.now()));
  onChange(
    () => controller.state.value.onDeck,
    (onDeck) => writeSetting("localStorage", "deck", onDeck),
  );
  return controller;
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
