// The game of luck.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { LuckyBowler } from "../../package/index.js";
import { Button } from "../../ui/button.jsx";
import { Title } from "../../ui/controls.jsx";
import { PinSpots } from "../../ui/pin-spots.jsx";
import { PIN_ROWS } from "../../ui/pins.js";
import { counted } from "../../ui/text.js";
import { LaneCore } from "../../wasm/lane.js";

/** What to say of each hit, and where to draw the ball. */
const HITS = {
  gutter: { words: "Gutter ball", cx: 48, cy: 24 },
  pocket: { words: "In the pocket", cx: 26, cy: 35 },
  "head-on": { words: "Head-on", cx: 20, cy: 39 },
};

/** @type {Record<string, string>} */
const MARKS = { X: "strike", "/": "spare", "-": "miss" };

/** @typedef {{ hit: keyof typeof HITS, fell: string, left: number }} LastBall */

const bowler = new LuckyBowler();
const newGame = () => ({ lane: LaneCore.parse("Luck:"), last: /** @type {LastBall | null} */ (null) });
/** It outlives its view, so that a look at another one does not end it. */
const game = signal(newGame());

/** @type {import("../app.d.ts").View} */
export function Luck({ app }) {
  const { lane, last } = game.value;
  const rollButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const { turn, bowlers } = lane.view();

  function roll() {
    const now = lane.view().turn;
    if (!now) return;
    const { pins, hit } = bowler.next(now.pinsStanding);
    lane.roll(pins);
    const mark = lane.frames(0)[now.frame - 1]?.rolls.at(-1)?.mark ?? "";
    game.value = { lane, last: { hit, fell: MARKS[mark] ?? counted(pins, "pin"), left: now.pinsStanding - pins } };
  }
  function playAgain() {
    game.value = newGame();
    rollButton.current?.focus();
  }

  const ball =
    last && `${HITS[last.hit].words}: ${last.fell}${last.left ? `, ${counted(last.left, "pin")} left` : ""}.`;
  return (
    <>
      <Title>Game of luck</Title>
      <app.Card lane={lane} />
      <div class="luck">
        <svg viewBox="-14 0 68 46" class="pins" aria-hidden="true">
          <path d="M-3 0v46M-13 0v46M43 0v46M53 0v46" />
          <PinSpots standing={PIN_ROWS.flat().slice(0, last?.left ?? 10)} />
          {last && <circle class="ball" r={4.4} cx={HITS[last.hit].cx} cy={HITS[last.hit].cy} />}
        </svg>
        <p role="status">
          {/* A new node for each ball, so that the same words twice are spoken twice. */}
          <span key={lane.value()}>{ball ?? "Coins decide each ball. These games stay out of your history."}</span>
          {!turn && ` Final score ${bowlers[0]?.standing.score}.`}
        </p>
        {/* It stays where it is, so that a tap too many cannot start another game. */}
        <button type="button" ref={rollButton} class="primary" aria-disabled={!turn} onClick={roll}>
          Roll
        </button>
        <p>{!turn && <Button onClick={playAgain}>Play again</Button>}</p>
      </div>
    </>
  );
}
