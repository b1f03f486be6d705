// The game of skill on the page: the lane, a word on the last ball, the controls and the card.

import { Component, createRef } from "preact";
import { Button } from "../shared/button.jsx";
import { PIN_ROWS } from "../shared/pins.js";
import { Bowlers } from "./bowlers.jsx";
import { Controls } from "./controls.jsx";
import { HELP, rackWords, scoreLine } from "./words.js";

/** @import { Game } from "./game.js" */

/** @extends {Component<{ game: Game, card: (game: Game) => import("preact").ComponentChildren }, { choosing: boolean }>} */
export class SkillView extends Component {
  state = { choosing: false };
  /** @type {import("preact").RefObject<HTMLButtonElement | null>} */
  #bowl = createRef();

  componentDidMount() {
    this.props.game.onChange = () => this.forceUpdate();
  }

  componentWillUnmount() {
    this.props.game.onChange = () => {};
    // A ball that was let go still counts.
    this.props.game.stage.skip();
  }

  #backToBowling = () => {
    this.setState({ choosing: false });
    this.#bowl.current?.focus();
  };

  #playAgain = async () => {
    await this.props.game.restart();
    this.#backToBowling();
  };

  render() {
    const { game, card } = this.props;
    const { complete } = game.state;
    const choosing = this.state.choosing && !complete;
    return (
      <div class="skill">
        <Alley game={game} />
        <div class="skill-desk">
          <p role="status">{game.report ? `${game.report.verdict} ${game.report.next}` : !game.hasStarted && HELP}</p>
          <div class="skill-actions">
            <button
              type="button"
              ref={this.#bowl}
              class={complete ? undefined : "primary"}
              aria-disabled={complete}
              onClick={() => game.bowlOrSkip()}
              onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
            >
              {game.isRolling && !complete ? "Skip" : "Bowl"}
            </button>
            <Button aria-expanded={game.showsControls} aria-controls="skill-controls" onClick={() => game.toggleControls()}>
              Controls
            </Button>
            {complete ? (
              <Button class="primary" onClick={this.#playAgain}>
                Play again
              </Button>
            ) : (
              <Button aria-expanded={choosing} onClick={() => this.setState({ choosing: !choosing })}>
                {game.hasStarted ? "New game" : "Bowlers"}
              </Button>
            )}
          </div>
          {choosing && <Bowlers game={game} close={this.#backToBowling} />}
          <Controls game={game} />
          {card(game)}
        </div>
      </div>
    );
  }
}

/** @param {{ game: Game }} props */
function Alley({ game }) {
  const { canvas } = game.stage.screen;
  const { who, score } = scoreLine(game.state);
  return (
    <div class="skill-alley" role="img" aria-label={`The lane. ${rackWords(game.standing)}`}>
      <div ref={(holder) => void (holder && !canvas.isConnected && holder.append(canvas))} />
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
        <div class={game.state.complete ? "skill-cheer final" : "skill-cheer"}>
          <strong>{game.report.cheer}</strong>
          {game.state.complete && game.report.next}
        </div>
      )}
    </div>
  );
}
