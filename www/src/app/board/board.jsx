// The scoreboard: the series played last, in any tab, with no keypad.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Controller } from "../../card/index.jsx";
import { attempt } from "../../ui/attempt.js";
import { Button } from "../../ui/button.jsx";
import { Problem, Title } from "../../ui/controls.jsx";
import { gameHeading } from "../../ui/terms.js";
import { LaneCore } from "../../wasm/lane.js";
import { stayAwakeDuringPlay } from "../cards/awake.js";
import { LiveCard } from "../cards/cards.jsx";
import { Recap } from "../cards/recap.jsx";
import { useStored } from "../store/watch.js";

/** @type {import("../app.d.ts").View} */
export function Board({ app }) {
  const { value: last, error } = useStored(app.store, () => app.store.inTurn(app.store.database.getLastPlayed));
  const { id, text } = last?.saved ?? { id: app.current.id, text: app.controller.lane.save() };
  const controller = useMemo(() => new Controller(LaneCore.open(app.controller.lane.save())), []);
  const [isBehind, setBehind] = useState(false);
  useLayoutEffect(() => setBehind(Boolean(attempt(() => controller.setLane(LaneCore.open(text))).error)), [text]);
  useEffect(() => stayAwakeDuringPlay(controller), []);
  const problem = (error || isBehind) && "the scoreboard cannot read the game from storage, so it may be behind";
  return (
    <div id="board">
      <div class="row">
        <Title>Scoreboard</Title>
        <p>{gameHeading(controller.view)}</p>
        <a class="button" href="index.html" target="_blank" rel="noopener">
          Keep score in another tab
        </a>
        {document.fullscreenEnabled && (
          <Button onClick={() => document.getElementById("board")?.requestFullscreen()}>Full screen</Button>
        )}
      </div>
      <Problem error={problem} />
      <LiveCard
        controller={controller}
        fills
        recap={({ lane, view }) => <Recap app={app} lane={lane} view={view} id={id} />}
      />
    </div>
  );
}
