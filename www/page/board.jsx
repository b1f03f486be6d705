// The scoreboard: the series played last, in any tab, with no keypad.

import { useEffect, useMemo, useState } from "preact/hooks";
import { LaneCore } from "../../src/js/wasm/lane.js";
import { Controller } from "../card/index.jsx";
import { Button } from "../shared/button.jsx";
import { Problem, Title } from "../shared/controls.jsx";
import { gameHeading } from "../shared/terms.js";
import { LiveCard } from "./cards.jsx";
import { stayAwakeDuringPlay } from "./device.js";
import { latestDraft } from "./drafts.js";
import { CHANNEL } from "./keeper.js";

/** @type {import("./app.d.ts").View} */
export function Board({ app }) {
  const controller = useMemo(() => new Controller(LaneCore.open(app.controller.lane.save(), "", "")), []);
  const [heading, setHeading] = useState(gameHeading(controller.view));
  const [error, setError] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    async function follow() {
      try {
        const draft = await latestDraft();
        if (draft) controller.setLane(LaneCore.open(draft.text, "", draft.id));
        setHeading(gameHeading(controller.view));
        setError(null);
      } catch (cause) {
        setError(new Error("the scoreboard cannot read the game from storage, so it may be behind", { cause }));
      }
    }
    const [channel, stopWaking] = [new BroadcastChannel(CHANNEL), stayAwakeDuringPlay(controller)];
    channel.onmessage = follow;
    app.keeper.settled().then(follow);
    return () => {
      channel.close();
      stopWaking();
    };
  }, []);
  return (
    <div id="board">
      <div class="row">
        <Title>Scoreboard</Title>
        <p>{heading}</p>
        <a class="button" href="./index.html" target="_blank" rel="noopener">
          Keep score in another tab
        </a>
        {document.fullscreenEnabled && (
          <Button onClick={() => document.getElementById("board")?.requestFullscreen()}>Full screen</Button>
        )}
      </div>
      <Problem error={error} />
      <LiveCard controller={controller} fills />
    </div>
  );
}
