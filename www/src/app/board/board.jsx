// The scoreboard: the series played last, in any tab, with no keypad.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Controller } from "../../card/index.jsx";
import { Button } from "../../ui/button.jsx";
import { Problem, Title } from "../../ui/controls.jsx";
import { gameHeading } from "../../ui/terms.js";
import { LaneCore } from "../../wasm/lane.js";
import { LiveCard } from "../common/cards.jsx";
import { stayAwakeDuringPlay } from "../common/device.js";
import { Recap } from "../common/recap.jsx";
import { CHANNEL } from "../store/current-series.js";
import { latestDraft } from "../store/drafts.js";

/** @type {import("../app.d.ts").View} */
export function Board({ app }) {
  const controller = useMemo(() => new Controller(LaneCore.open(app.controller.lane.save())), []);
  const [heading, setHeading] = useState(gameHeading(controller.view));
  const [id, setId] = useState(app.current.id);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    async function follow() {
      try {
        const draft = await latestDraft();
        if (draft) controller.setLane(LaneCore.open(draft.text));
        if (draft) setId(draft.id);
        setHeading(gameHeading(controller.view));
        setError(null);
      } catch (cause) {
        setError(new Error("the scoreboard cannot read the game from storage, so it may be behind", { cause }));
      }
    }
    const [channel, stopWaking] = [new BroadcastChannel(CHANNEL), stayAwakeDuringPlay(controller)];
    channel.onmessage = follow;
    app.current.settled().then(follow);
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
        <a class="button" href="../../../page/index.html" target="_blank" rel="noopener">
          Keep score in another tab
        </a>
        {document.fullscreenEnabled && (
          <Button onClick={() => document.getElementById("board")?.requestFullscreen()}>Full screen</Button>
        )}
      </div>
      <Problem error={error} />
      <LiveCard
        controller={controller}
        fills
        recap={() => <Recap app={app} lane={controller.lane} view={controller.view} id={id} />}
      />
    </div>
  );
}
