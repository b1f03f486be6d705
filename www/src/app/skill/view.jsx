// The game of skill on the page: the lane, a word on the last ball, the controls and the card.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { PIN_ROWS } from "../../ui/pins.js";
import { Bowlers } from "./bowlers.jsx";
import { Controls } from "./controls.jsx";
import { HELP, rackWords, scoreLine } from "./words.js";

/** @import { Game } from "./game.js" */

/** @param {{ game: Game, Card: import("../app.d.ts").App["Card"] }} props */
export function GameView({ game, Card }) {
  const [isChoosing, setChoosing] = useState(false);
  const bowlButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  // A ball that was let go still counts.
  useLayoutEffect(() => () => game.stage.skip(), [game]);

  function backToBowling() {
    setChoosing(false);
    bowlButton.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  const { report, hasStarted, showsControls } = game;
  const { complete } = game.view;
  return (
    <div class={showsControls ? "skill with-controls" : "skill"}>
      <Alley game={game} />
      <div>
        <Frames game={game} />
        <div class="skill-status">
          <p role="status">{report ? `${report.verdict} ${report.next}`.trim() : !hasStarted && HELP}</p>
          {/* Words take its place, so a tap that comes too late does nothing. */}
          {game.isRolling && !report && <Button onClick={() => game.stage.skip()}>Skip</Button>}
        </div>
        <div class="skill-actions">
          {/* It stays where it is, so that a tap too many cannot start another game. */}
          <button
            type="button"
            ref={bowlButton}
            class={game.canBowl ? "primary" : undefined}
            aria-disabled={complete}
            // A key makes a click with no count.
            onClick={({ detail }) => (detail === 0 ? game.bowlOrSkip() : game.bowl())}
            onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          >
            Bowl
          </button>
          {complete ? (
            <Button class="primary" onClick={() => game.restart().then(backToBowling)}>
              Play again
            </Button>
          ) : (
            <Button aria-expanded={showsControls} aria-controls="skill-controls" onClick={() => game.toggleControls()}>
              Controls
            </Button>
          )}
          <Button aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
            {hasStarted && !complete ? "New game" : "Bowlers"}
          </Button>
        </div>
        {isChoosing && <Bowlers game={game} close={backToBowling} />}
        <Controls game={game} />
        <Card lane={game.lane} />
      </div>
    </div>
  );
}

/**
 * The frames of whoever is up, or at the end the winner's. A screen reader has the whole card instead.
 * @param {{ game: Game }} props
 */
function Frames({ game: { lane, view } }) {
  const seat = view.turn?.seat ?? view.bowlers.findIndex(({ standing }) => standing.winner);
  return (
    <div class="skill-frames" aria-hidden="true">
      {lane.frames(seat).map(({ number, rolls, total }) => (
        <div key={number} class={number === view.turn?.frame ? "current" : undefined}>
          <span>{rolls.map(({ mark }) => mark).join(" ")}</span>
          {rolls.length > 0 ? <b>{total}</b> : <small>{number}</small>}
        </div>
      ))}
    </div>
  );
}

/** @param {{ game: Game }} props */
function Alley({ game }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => frame.current?.append(game.stage.screen.canvas), [game]);
  const { who, score } = scoreLine(game.view);
  return (
    <div
      class={game.isRolling ? "skill-alley rolling" : "skill-alley"}
      role="img"
      aria-label={`The lane. ${rackWords(game.standing)}`}
    >
      <div ref={frame} />
      <div class="skill-score">
        <span>{who}</span>
        <b>{score}</b>
      </div>
      <div class="skill-pins">
        {PIN_ROWS.map((row) => (
          <div key={row[0]}>
            {row.map((pin) => (
              <i key={pin} class={game.standing.includes(pin) ? "up" : undefined} />
            ))}
          </div>
        ))}
      </div>
      {game.report && (
        <div class={game.view.complete ? "skill-cheer final" : "skill-cheer"}>
          {game.view.complete && game.report.cheer}
          <strong>{game.view.complete ? game.report.next : game.report.cheer}</strong>
        </div>
      )}
    </div>
  );
}
