// Starts the page.

import { signal } from "@preact/signals";
import { render } from "preact";
import { Problem } from "../ui/controls.jsx";
import { guardDoubleTaps } from "../ui/taps.js";
import { sentence } from "../ui/text.js";
import { failure } from "../wasm/lane.js";
import { stayAwakeDuringPlay } from "./cards/awake.js";
import { Card, Cards } from "./cards/cards.jsx";
import { dismiss, notify } from "./notices/notices.jsx";
import { reportOnStorage } from "./notices/storage.js";
import { workOffline } from "./offline/register.js";
import { load } from "./parts/load.js";
import { setUpPrinting } from "./printing.jsx";
import { followAddress, go } from "./router.jsx";
import { followLeague } from "./score/league.js";
import { Nights } from "./score/nights.js";
import { forwardKeys, scoringController } from "./score/scoring.js";
import { Shell } from "./shell.jsx";
import { CurrentSeries } from "./store/current-series.js";
import { keepStorage } from "./store/persistence.js";
import { Store } from "./store/store.js";

/** @param {Element} page */
function start(page) {
  const controller = scoringController();
  const store = new Store(async () => (await load("history")).reconcile);
  const current = new CurrentSeries(controller, store);
  /** @type {import("./app.d.ts").App} */
  const app = {
    controller,
    current,
    store,
    Card,
    Cards,
    viewed: signal(null),
    print: setUpPrinting(() => app),
    notify,
    dismiss,
    load,
    match: signal(null),
    go,
    begin: (lane, id) => go("").then(() => nights.begin(lane, id)),
    reopen: (id, game) =>
      go("")
        .then(() => nights.reopen(id, game))
        .catch((error) => notify("undo", sentence(error))),
  };
  const nights = new Nights(app);
  followAddress(app);
  followLeague(app);
  reportOnStorage(app);
  guardDoubleTaps(document);
  stayAwakeDuringPlay(controller);
  keepStorage(store);
  workOffline();

  const ready = current.restore().then(() => {
    render(<Shell app={app} nights={nights} />, page);
    const greet = () => document.hidden || location.hash || nights.greet();
    greet();
    document.addEventListener("visibilitychange", greet);
    addEventListener("hashchange", greet);
  });
  forwardKeys(controller, ready);
}

const page = document.getElementById("page");
// Otherwise the page's own text stays, and names the browsers that will do.
if (
  page &&
  "adoptedStyleSheets" in document &&
  CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))")
) {
  document.documentElement.dataset.started = "";
  if (failure) render(<Problem error={failure} />, page);
  else start(page);
}
