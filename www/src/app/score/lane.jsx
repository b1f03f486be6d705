// The first screen: the card that keeps score, the games of its series, and what to do when one ends.

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { dateWords, termsWords } from "../../ui/terms.js";
import { today } from "../../ui/today.js";
import { addressOf } from "../archive/league-address.js";
import { LiveCard } from "../cards/cards.jsx";
import { sharePicture } from "../cards/picture.js";
import { Recap } from "../cards/recap.jsx";
import { MATCH_PREFIX } from "../store/copies.js";
import { Invitation } from "./invitation.jsx";
import { isProvisional } from "./league.js";

/** @typedef {{ app: import("../app.d.ts").App, nights: import("./nights.js").Nights }} Props */

/** @param {Props} props */
export function LaneView({ app, nights }) {
  return (
    <section id="lane" aria-label="Game">
      <Games app={app} />
      <Invitation controller={app.controller} />
      <LiveCard
        id="card"
        controller={app.controller}
        fills
        recap={({ lane, view }) => <Recap app={app} lane={lane} view={view} id={app.current.id} />}
        afterGame={() => <AfterGame app={app} nights={nights} />}
      />
    </section>
  );
}

/** @param {{ app: import("../app.d.ts").App }} props */
function Games({ app }) {
  const { controller, match } = app;
  // One by one, so that a ball that changes none of them draws nothing.
  const shown = useComputed(() => controller.view.shown).value;
  const games = useComputed(() => controller.view.games).value;
  const about = useComputed(() => {
    const { date } = controller.view.occasion;
    const when = date && date !== today() ? [dateWords(date)] : [];
    return [...(isProvisional(app) ? ["Provisional"] : []), ...when, ...termsWords(controller.view)].join(" · ");
  }).value;
  const week = useComputed(() => match.value?.week ?? 0).value;
  const league = useComputed(() => match.value?.league).value;
  const strip = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    strip.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown, games]);
  const tabs = Array.from({ length: games > 1 ? games : 0 }, (_, index) => (
    <Button aria-pressed={index === shown} onClick={() => controller.show(index)}>
      Game {index + 1}
    </Button>
  ));
  return (
    <div id="games" ref={strip}>
      {tabs}
      {league && <a href={addressOf({ league, part: "week", week })}>{`Week ${week}`}</a>}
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
  const match = app.match.value;
  const isLeagues = app.current.id.startsWith(MATCH_PREFIX) && isLast && view.games >= view.terms.planned;
  if (isLeagues) {
    const [address, text] = match
      ? [addressOf({ league: match.league, week: match.week }), "See the sheet"]
      : ["#share", "Send the result"];
    return (
      <>
        <Button class="primary" onClick={() => app.go(address)}>
          {text}
        </Button>
        <Button onClick={() => sharePicture(app, controller.lane)}>Share a picture</Button>
      </>
    );
  }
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
