// Who plays the next game.

import { Component } from "preact";
import { Button } from "../shared/button.jsx";
import { sentence } from "../shared/text.js";
import { MOST_BOWLERS } from "./game.js";

/** @extends {Component<{ game: import("./game.js").Game, close: () => void }, { names: string[], problem: string }>} */
export class Bowlers extends Component {
  state = { names: this.props.game.state.bowlers.map(({ name }) => name), problem: "" };

  /** @param {Event} event */
  #start = async (event) => {
    event.preventDefault();
    try {
      await this.props.game.restart(this.state.names);
      this.props.close();
    } catch (error) {
      this.setState({ problem: sentence(error) });
    }
  };

  /** @param {number} count */
  #seat(count) {
    this.setState({ names: Array.from({ length: count }, (_, seat) => this.state.names[seat] ?? "") });
  }

  render() {
    const { names, problem } = this.state;
    return (
      <form id="skill-bowlers" aria-label="New game" onSubmit={this.#start}>
        <label>
          How many bowlers
          <select value={names.length} onChange={({ currentTarget }) => this.#seat(Number(currentTarget.value))}>
            {Array.from({ length: MOST_BOWLERS }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </label>
        {names.map((name, seat) => (
          <label key={seat}>
            Bowler {seat + 1}
            <input
              value={name}
              placeholder="Name, if you like"
              autocomplete="off"
              onInput={({ currentTarget }) => this.setState({ names: names.with(seat, currentTarget.value) })}
            />
          </label>
        ))}
        <p role="alert">{problem}</p>
        <button type="submit" class="primary">
          Start
        </button>
        <Button onClick={this.props.close}>Cancel</Button>
      </form>
    );
  }
}
