// Starts the page.

import "../element/index.js";
import { fill } from "../element/dom.js";
import { workings } from "../element/scorecard-element.js";
import { createBowlersDialog } from "./bowlers.js";
import { stayAwakeDuringPlay, workOffline } from "./device.js";
import { Keeper } from "./keeper.js";
import { beginSeries, forwardKeys, setUpLane } from "./lane.js";
import { dismiss } from "./notices.js";
import { previews, seriesText } from "./previews.js";
import { createRouter, loadRecords } from "./views.js";

/**
 * @typedef {object} App what the views may use
 * @property {import("../element/controller.js").Controller} controller
 * @property {Keeper} keeper
 * @property {typeof previews} previews
 * @property {typeof seriesText} seriesText
 * @property {(lane: import("../../src/js/engine.js").Lane) => void} begin goes to the card, with a new series on it
 * @property {(id: string, game: number) => Promise<void>} reopen goes to the card, with a stored game on it
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {import("../element/scorecard-element.js").Workings} card */
function start(card) {
  const { controller } = card;
  const keeper = new Keeper(controller);
  /** @type {App} */
  const app = {
    controller,
    keeper,
    previews,
    seriesText,
    begin(lane) {
      beginSeries(controller, keeper, lane);
      if (location.hash) location.hash = "";
    },
    async reopen(id, game) {
      dismiss("undo");
      controller.undoBeyond = null;
      await keeper.open(id, game);
      location.hash = "";
    },
  };
  setUpLane(card, byId("games"));
  stayAwakeDuringPlay(controller);
  workOffline();

  const average = async (/** @type {string} */ name) => (await loadRecords()).averageFromHistory(name, keeper.id);
  const openBowlers = createBowlersDialog(/** @type {HTMLDialogElement} */ (byId("bowlers")), controller, average);
  const route = createRouter(app, byId("view"), (shown) => {
    byId("lane").hidden = !shown;
    if (shown) card.reveal();
  });

  document.documentElement.dataset.view = location.hash ? "other" : "lane";
  const ready = keeper.restore().then(() => {
    controller.notify();
    addEventListener("hashchange", route);
    route();
  });
  forwardKeys(controller, ready);

  /** @type {(id: string, action: () => void) => void} */
  const onClick = (id, action) => byId(id).addEventListener("click", () => ready.then(action));
  onClick("open-bowlers", openBowlers);
  onClick(
    "new-game",
    () => (controller.view.started || controller.view.games > 1) && app.begin(controller.lane.rematch()),
  );
  onClick("menu", () => byId("menu").hidePopover());
  onClick("print", async () => {
    history.pushState(null, "", "#");
    await route();
    print();
  });
  addEventListener("beforeprint", () => fill(byId("printout"), ...previews(controller.lane.save())));
  addEventListener("afterprint", () => fill(byId("printout")));
}

document.documentElement.dataset.built = "";
const card = workings.get(byId("card"));
// Without WebAssembly there are no workings, and the element says why.
if (card) start(card);
else byId("lane").hidden = false;
