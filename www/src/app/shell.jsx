// The bar at the top, the notices, and whichever view is open.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.jsx";
import { sentence } from "../ui/text.js";
import { LaneCore } from "../wasm/lane.js";
import { AddTabs } from "./add-tabs.jsx";
import { sharePicture } from "./cards/picture.js";
import { Menu } from "./menu.jsx";
import { Notices } from "./notices/notices.jsx";
import { Routed, route } from "./router.jsx";
import { LaneView } from "./score/lane.jsx";
import { isStorageKept } from "./store/persistence.js";

/** @param {{ app: import("./app.d.ts").App, nights: import("./score/nights.js").Nights }} props */
export function Shell({ app, nights }) {
  const name = route.value;
  const [setup, setSetup] = useState(/** @type {import("./parts/load.js").Parts["setup"] | null} */ (null));
  const setUp = () => app.load("setup").then(setSetup, (error) => app.notify("setup", sentence(error)));
  function onPicture() {
    const viewed = app.viewed.value;
    sharePicture(app, viewed ? LaneCore.open(viewed.text) : app.controller.lane);
  }
  useLayoutEffect(() => {
    document.documentElement.dataset.view = name === "" ? "lane" : name === "board" ? "board" : "other";
    document.title = "tenpin";
    scrollTo(0, 0);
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
        <Menu onPicture={onPicture} onPrint={() => app.print()} />
      </header>
      <main>
        <Notices />
        {name ? (
          <section id="view" aria-labelledby="title">
            <AddTabs name={name} />
            <Routed key={name} app={app} name={name} />
            {isStorageKept.value === false && ["history", "leagues"].includes(name) && (
              <p class="muted">
                This browser may one day clear its games. <a href="#backup">Back them up</a>
              </p>
            )}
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
