// The bar at the top, the notices, and whichever view is open.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.jsx";
import { sentence } from "../ui/text.js";
import { LaneCore } from "../wasm/lane.js";
import { AddTabs } from "./add-tabs.jsx";
import { dismiss, Notices } from "./common/notices.jsx";
import { sharePicture } from "./common/picture.js";
import { Menu } from "./menu.jsx";
import { Routed } from "./router.jsx";
import { LaneView } from "./score/lane.jsx";

/** @param {{ app: import("./app.d.ts").App, nights: import("./score/nights.js").Nights, onPrint: () => void }} props */
export function Shell({ app, nights, onPrint }) {
  const [name, setName] = useState(location.hash.slice(1));
  const [setup, setSetup] = useState(/** @type {import("./parts/load.js").Parts["setup"] | null} */ (null));
  const setUp = () => app.load("setup").then(setSetup, (error) => app.notify("setup", sentence(error)));
  const onPicture = () => sharePicture(app, app.viewed ? LaneCore.open(app.viewed.text) : app.controller.lane);
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      const next = location.hash.slice(1);
      if (next !== "share") app.viewed = null;
      dismiss("undo");
      setName(next);
    });
  }, []);
  useLayoutEffect(() => {
    document.documentElement.dataset.view = name === "" ? "lane" : name === "board" ? "board" : "other";
    document.title = "tenpin";
    scrollTo(0, 0);
    if (!name) app.controller.notify();
  }, [name]);
  return (
    <>
      <header class="bar">
        <h1>
          {/* biome-ignore lint/a11y/useValidAnchor: the empty fragment is the game's address */}
          <a href="#">
            <img src="icon.svg" alt="" width="28" height="28" />
            <span>tenpin</span>
          </a>
        </h1>
        {name ? (
          // biome-ignore lint/a11y/useValidAnchor: the empty fragment is the game's address
          <a href="#" class="button">
            Back to the game
          </a>
        ) : (
          <>
            <Button onClick={setUp}>Bowlers</Button>
            <Button onClick={() => nights.rematch()}>New series</Button>
          </>
        )}
        <Menu onPicture={onPicture} onPrint={onPrint} />
      </header>
      <main>
        <Notices onChange={() => app.controller.notify()} />
        {name ? (
          <section id="view" aria-labelledby="title">
            <AddTabs name={name} />
            <Routed key={name} app={app} name={name} />
            {name === "share" && (
              <p class="muted">
                For a club’s website, <a href="embed.html">put a card on your site</a>.
              </p>
            )}
          </section>
        ) : (
          <LaneView app={app} nights={nights} />
        )}
        {setup && <setup.SetupDialog app={app} nights={nights} onClose={() => setSetup(null)} />}
      </main>
    </>
  );
}
