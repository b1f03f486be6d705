// The first screen: the card that keeps score, the games of its series, and what to do when one ends.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { usePromised } from "../../ui/promised.js";
import { dateWords, termsWords } from "../../ui/terms.js";
import { today } from "../../ui/today.js";
import { LiveCard } from "../common/cards.jsx";
import { askToKeepStorage } from "../common/device.js";
import { sharePicture } from "../common/picture.js";
import { Recap } from "../common/recap.jsx";

/** @typedef {{ app: import("../app.d.ts").App, nights: import("./nights.js").Nights }} Props */

/** @param {Props} props */
export function LaneView({ app, nights }) {
  return (
    <section id="lane" aria-label="Game">
      <Games controller={app.controller} />
      <LiveCard
        id="card"
        controller={app.controller}
        fills
        recap={() => (
          <>
            <Recap app={app} lane={app.controller.lane} view={app.controller.view} id={app.current.id} />
            <StorageNote />
          </>
        )}
        afterGame={() => <AfterGame app={app} nights={nights} />}
      />
    </section>
  );
}

/** @param {{ controller: import("../../card/controller.js").Controller }} props */
function Games({ controller }) {
  function describe() {
    const { view } = controller;
    const { date } = view.occasion;
    const about = [...(date && date !== today() ? [dateWords(date)] : []), ...termsWords(view)];
    return JSON.stringify([view.shown, view.games, about.join(" · ")]);
  }
  // As text, so that a ball that changes none of it draws nothing.
  const [described, setDescribed] = useState(describe);
  const [shown, games, about] = useMemo(() => JSON.parse(described), [described]);
  const strip = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const follow = () => setDescribed(describe());
    controller.listeners.add(follow);
    return () => controller.listeners.delete(follow);
  }, [controller]);
  useLayoutEffect(() => {
    strip.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
    controller.notify();
  }, [described]);
  const tabs = Array.from({ length: games > 1 ? games : 0 }, (_, index) => (
    <Button aria-pressed={index === shown} onClick={() => controller.show(index)}>
      Game {index + 1}
    </Button>
  ));
  return (
    <div id="games" ref={strip}>
      {tabs}
      {about ? <span class="muted">{about}</span> : null}
    </div>
  );
}

/** @param {Props} props */
function AfterGame({ app, nights }) {
  const { controller } = app;
  const { view } = controller;
  const isLast = view.shown === view.games - 1;
  const next = () => (isLast ? controller.act((lane) => lane.nextGame()) : controller.show(view.shown + 1));
  const isNewNight = isLast && nights.isOver;
  const isOver = isNewNight || (isLast && view.match?.complete);
  return (
    <>
      {isOver && (
        <Button class="primary" onClick={() => nights.rematch()}>
          {isNewNight ? "New night" : "New series"}, same line-up
        </Button>
      )}
      {!view.endsMatch && (
        <Button class={isOver ? undefined : "primary"} onClick={next}>
          {isNewNight
            ? `Add a game to ${dateWords(view.occasion.date)}`
            : `${isLast ? "Bowl" : "See"} game ${view.shown + 2}`}
        </Button>
      )}
      <Button onClick={() => sharePicture(app, controller.lane)}>Share a picture</Button>
    </>
  );
}

/** Said quietly, under the recap, where the browser has not promised to keep its storage. */
function StorageNote() {
  const { value: isKept } = usePromised(askToKeepStorage, []);
  if (isKept !== false) return null;
  return (
    <p class="aside">
      This browser may one day clear its games. <a href="#backup">Back them up</a>
    </p>
  );
}
