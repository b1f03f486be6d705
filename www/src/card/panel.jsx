// The frame that was tapped: how it adds up, and the way to correct it.

import { Button } from "../ui/button.jsx";
import { placeWords } from "./sentences.js";
import { isLocked, isReached } from "./state.js";

/** @import { FrameRef, Shown } from "./state.js" */

/** @param {Shown & { place: FrameRef }} props */
export function Panel({ state, controller, place }) {
  const { view, lane, editable, replacing, words } = state;
  const locked = isLocked(state);
  const { say } = words;
  const { seat, frame } = place;
  const { terms, handSplit } = lane.frameView(seat, frame);
  const { score, rolls = [] } = lane.frames(seat)[frame - 1] ?? {};
  const sum = terms.map((term) => term ?? "?").join(" + ") + (score == null || terms.length === 1 ? "" : ` = ${score}`);
  const leaves = rolls.flatMap(({ standing }) => (standing?.length ? [standing.join("-")] : []));
  const takesBalls = editable && isReached(state, place);
  const canEdit = takesBalls && !locked;
  const correct = () => controller.act(() => lane.startCorrection(seat, frame));
  function unlock() {
    controller.setLocked(false);
    correct();
  }
  return (
    <>
      <p>
        <small>{placeWords(words, view, place)}</small>
        <span>
          <b>{sum || say("notBowled")}</b>{" "}
          {leaves.length > 0 && <small>{say("leftStanding", { pins: leaves.join(" → ") })}</small>}
        </span>
        {replacing && <small class="replacing">{say(rolls.length > 0 ? "replacesThis" : "goesHere")}</small>}
      </p>
      {takesBalls && locked && <Button onClick={unlock}>{say("unlockToCorrect")}</Button>}
      {canEdit && handSplit !== null && (
        <Button aria-pressed={handSplit} onClick={() => controller.toggleSplit(place)}>
          {say("splitKey")}
        </Button>
      )}
      {canEdit && (
        <Button class="primary" onClick={correct}>
          {say(sum ? "correct" : "enterKey")}
        </Button>
      )}
      <Button class="close" aria-label={say("close")} onClick={() => controller.select(null)}>
        ×
      </Button>
    </>
  );
}
