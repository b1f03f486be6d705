// The page around the card: the games of the series, a new game, and keys from anywhere.

import { button, fill, h, isStale } from "../element/dom.js";
import { termsWords } from "./form.js";
import { dismiss, notify } from "./notices.js";
import { readSetting, writeSetting } from "./settings.js";

/** @import { Controller } from "../element/controller.js" */

/**
 * @param {import("../element/scorecard-element.js").Workings} card
 * @param {HTMLElement} games where the series' games are listed
 */
export function setUpLane({ controller, afterGame }, games) {
  afterGame.append(button("Next game", () => controller.act((lane) => lane.nextGame()), { class: "primary" }));
  controller.onDeck = readSetting("localStorage", "deck") === true;
  let { onDeck } = controller;

  controller.listeners.add((byUser) => {
    const { view } = controller;
    if (byUser) dismiss("undo");
    if (onDeck !== controller.onDeck) writeSetting("localStorage", "deck", controller.onDeck);
    onDeck = controller.onDeck;

    const terms = termsWords(view).join(" · ");
    if (!isStale(games, view.shown, view.games, terms)) return;
    const hadFocus = games.contains(document.activeElement);
    const tabs = Array.from({ length: view.games > 1 ? view.games : 0 }, (_, index) =>
      button(`Game ${index + 1}`, () => controller.act((lane) => lane.show(index)), {
        "aria-pressed": `${index === view.shown}`,
      }),
    );
    fill(games, ...tabs, terms ? h("span", { class: "muted" }, terms) : null);
    if (hadFocus) tabs[view.shown]?.focus();
    tabs[view.shown]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

/**
 * Puts a new series on the card, in a way that Undo reverses.
 * @param {Controller} controller
 * @param {import("./keeper.js").Keeper} keeper
 * @param {import("../../src/js/engine.js").Lane} lane
 */
export function beginSeries(controller, keeper, lane) {
  const hadBalls = controller.view.started || controller.view.games > 1;
  const goBack = keeper.begin(lane);
  const undo = () => {
    dismiss("undo");
    controller.undoBeyond = null;
    goBack();
  };
  controller.undoBeyond = undo;
  controller.notify();
  if (hadBalls) notify("undo", "The last game is kept in History.", undo);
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
    for (const event of early ?? []) controller.handleKey(event);
    early = null;
  });
  addEventListener("keydown", (event) => {
    const inField = event.target instanceof Element && event.target.closest("input, textarea, select");
    if (
      inField ||
      document.documentElement.dataset.view !== "lane" ||
      document.querySelector("dialog[open], :popover-open")
    )
      return;
    if (early) early.push(event);
    else controller.handleKey(event);
  });
}
