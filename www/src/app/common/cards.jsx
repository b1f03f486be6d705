// The page as a host of cards. Each has a shadow root, which keeps the two sets of styles apart.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Controller, drawCard, prepareRoot, reveal } from "../../card/index.jsx";
import { resultWords } from "../../card/sentences.js";
import filling from "../../card/styles/filling.css";
import { wordsFor } from "../../card/words/index.js";
import { gameHeading } from "../../ui/terms.js";
import { isolated } from "../../ui/text.js";
import { LaneCore } from "../../wasm/lane.js";
import recap from "./recap.css";

/**
 * A card that follows its controller.
 * @param {import("../../card/card.jsx").HostProps & { controller: Controller, id?: string }} props
 */
export function LiveCard({ id, ...props }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open", delegatesFocus: true });
    if (!root.firstChild) prepareRoot(root, filling + recap);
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
  return lanes.map((lane) => {
    const view = lane.view();
    const { note } = view.occasion;
    return (
      <section key={view.shown}>
        <h3>{gameHeading(view)}</h3>
        {view.shown === 0 && note && <p class="note">{isolated(note)}</p>}
        <Card lane={lane} />
        {view.complete && <p>{resultWords(wordsFor("en"), view)}</p>}
      </section>
    );
  });
}
