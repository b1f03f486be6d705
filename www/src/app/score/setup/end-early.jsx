// Ending a game as it stands. It asks first if that would be unfair to somebody.

import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.jsx";
import { reveal } from "../../../ui/reveal.js";
import { isolated } from "../../../ui/text.js";
import { labelOf } from "./form.js";

/** @import { LaneView, RowView } from "../../../wasm/lane.js" */

/** @param {{ view: LaneView, onEnd: () => unknown }} props */
export function EndEarly({ view, onEnd }) {
  const [isAsking, setAsking] = useState(false);
  const warning = unfairnessWords(view);
  if (!isAsking || !warning) {
    return <Button onClick={() => (warning ? setAsking(true) : onEnd())}>End game early</Button>;
  }
  return (
    <div class="aside question" role="alert" ref={reveal}>
      <p>{warning}</p>
      <div class="row">
        <Button onClick={() => setAsking(false)}>Keep the game open</Button>
        <Button onClick={onEnd}>End it anyway</Button>
      </div>
    </div>
  );
}

/** @param {LaneView} view */
function unfairnessWords({ bowlers }) {
  const names = (/** @type {RowView[]} */ rows) => rows.map((row) => isolated(labelOf(row))).join(", ");
  const awaited = bowlers.filter((row) => row.presence === "byTotal" && row.best !== null);
  if (awaited.length > 0) return `No total has been typed for ${names(awaited)}. They would score nothing.`;
  const bowling = bowlers.filter((row) => row.presence === "bowling" && !row.withdrawal);
  const reached = (/** @type {RowView} */ row) => row.openFrame ?? Number.POSITIVE_INFINITY;
  const behind = bowling.filter((row) => reached(row) < Math.max(...bowling.map(reached)));
  return behind.length > 0 ? `${names(behind)} would have had fewer frames than the others.` : "";
}
