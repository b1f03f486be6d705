// The page as a host of cards. Each has a shadow root, which keeps the two sets of styles apart.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Controller, drawCard, prepareRoot, reveal } from "../../card/index.jsx";
import { matchWords, resultWords } from "../../card/sentences.js";
import crowd from "../../card/styles/crowd.css";
import filling from "../../card/styles/filling.css";
import { wordsFor } from "../../card/words/index.js";
import { dateWords, gameHeading, termsWords } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";
import { LaneCore } from "../../wasm/lane.js";
import { Night } from "./night.jsx";
import recap from "./recap.css";
import { MatchScore } from "./recap.jsx";

/**
 * A card that follows its controller.
 * @param {import("../../card/card.jsx").HostProps & { controller: Controller, id?: string }} props
 */
export function LiveCard({ id, ...props }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open", delegatesFocus: true });
    if (!root.firstChild) prepareRoot(root, filling + crowd + recap);
    // The row that is up stays in view, whatever takes room from the card.
    const resizes = new ResizeObserver(() => reveal(root));
    resizes.observe(host.current);
    const stop = props.controller.state.subscribe((state) => drawCard(root, { ...props, state }));
    return () => {
      resizes.disconnect();
      stop();
    };
  });
  return <div id={id} class="card" ref={host} />;
}

/** @param {{ lane: LaneCore }} props */
export function Card({ lane }) {
  const controller = useMemo(() => new Controller(lane), [lane, lane.save(), lane.value()]);
  return <LiveCard controller={controller} />;
}

/** @param {import("../app.d.ts").Stored} props */
export function Cards({ text }) {
  const lanes = useMemo(() => {
    const open = () => LaneCore.open(text);
    return Array.from({ length: open().view().games }, (_, index) => {
      const lane = open();
      lane.show(index);
      return lane;
    });
  }, [text]);
  const [first, last] = [lanes[0]?.view(), lanes.at(-1)];
  const cards = lanes.map((lane) => {
    const view = lane.view();
    // The recap has the totals.
    if (last?.view().match && view.bowlers.every((row) => !row.notation) && view.started) return null;
    return (
      <section key={view.shown}>
        <h3>{gameHeading(view)}</h3>
        <Card lane={lane} />
        {view.complete && <p>{resultWords(wordsFor("en"), view)}</p>}
      </section>
    );
  });
  return (
    <>
      {first?.occasion.note && <p class="note">{isolated(first.occasion.note)}</p>}
      {last && <MatchRecap lane={last} />}
      {cards}
    </>
  );
}

/** @param {{ lane: LaneCore }} props at the last game of a series, which may be no match */
function MatchRecap({ lane }) {
  const view = lane.view();
  const { match, occasion } = view;
  if (!match || !view.seriesStarted) return null;
  const sides = match.sides.map(({ name }) => isolated(name)).join(" v ");
  return (
    <section class="recap">
      <h3>{[sides, ...(occasion.date ? [dateWords(occasion.date)] : []), ...termsWords(view)].join(" · ")}</h3>
      <p>
        <b>{matchWords(wordsFor("en"), match) || "The match is not over."}</b>
      </p>
      <MatchScore match={match} />
      <Night lane={lane} view={view} />
    </section>
  );
}
