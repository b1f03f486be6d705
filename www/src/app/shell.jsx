// The bar at the top, the notices, and whichever view is open.

import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/button.jsx";
import { dismiss, Notices } from "./common/notices.jsx";
import { Menu } from "./menu.jsx";
import { Routed } from "./router.jsx";
import { LaneView } from "./score/lane.jsx";
import { SetupDialog } from "./score/setup/dialog.jsx";

/** @param {{ app: import("./app.d.ts").App, nights: import("./score/nights.js").Nights, onPrint: () => void }} props */
export function Shell({ app, nights, onPrint }) {
  const [name, setName] = useState(location.hash.slice(1));
  const [isSettingUp, setSettingUp] = useState(false);
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      const next = location.hash.slice(1);
      if (next !== "share") app.viewed = null;
      dismiss("undo");
      setSettingUp(false);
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
            <Button onClick={() => setSettingUp(true)}>Bowlers</Button>
            <Button onClick={() => nights.rematch()}>New series</Button>
          </>
        )}
        <Menu onPrint={onPrint} />
      </header>
      <main>
        <Notices onChange={() => app.controller.notify()} />
        {name ? (
          <section id="view" aria-labelledby="title">
            <Routed key={name} app={app} name={name} />
          </section>
        ) : (
          <LaneView app={app} nights={nights} />
        )}
        {isSettingUp && <SetupDialog app={app} nights={nights} onClose={() => setSettingUp(false)} />}
      </main>
    </>
  );
}
