// The game of luck. It has a game of its own, which is never stored.

import { LuckyBowler, ScoringGame } from "../../src/js/engine.js";
import { button, fill, h } from "../element/dom.js";
import { PIN_ROWS } from "../element/pins.js";
import { counted, rollWords } from "../element/words.js";
import { title } from "./form.js";
import { pinSpots, svg } from "./svg.js";

/** What to say of each hit, and where to draw the ball. */
const HITS = {
  gutter: { words: "Gutter ball", cx: 48, cy: 24 },
  pocket: { words: "In the pocket", cx: 26, cy: 35 },
  "head-on": { words: "Head-on", cx: 20, cy: 39 },
};

export function luckView() {
  const bowler = new LuckyBowler();
  let game = new ScoringGame();
  const card = h("tenpin-scorecard");
  const picture = svg("svg", { viewBox: "-14 0 68 46", class: "pins", "aria-hidden": "true" });
  const report = h("p", { role: "status" }, "Coins decide each ball. These games stay out of your history.");
  const roll = button("Roll", bowl, { class: "primary" });

  /**
   * @param {number} standing
   * @param {{ cx: number, cy: number }} [ball]
   */
  function draw(standing, ball) {
    const gutters = svg("path", { d: "M-3 0v46M-13 0v46M43 0v46M53 0v46" });
    fill(
      picture,
      gutters,
      ...pinSpots(PIN_ROWS.flat().slice(0, standing)),
      ball && svg("circle", { class: "ball", r: 4.4, cx: ball.cx, cy: ball.cy }),
    );
  }

  function bowl() {
    if (game.isComplete()) game = new ScoringGame();
    const standing = game.pinsStanding();
    const { pins, hit } = bowler.next(standing);
    game.roll(pins);
    card.value = `Luck: ${game}`;
    const ball = game
      .frames()
      .flatMap((frame) => frame.rolls)
      .at(-1);
    const left = standing > pins ? `, ${counted(standing - pins, "pin")} left` : "";
    const end = game.isComplete() ? ` Final score ${game.score()}. Roll to play again.` : "";
    fill(report, `${HITS[hit].words}: ${ball && rollWords(ball)}${left}.${end}`);
    draw(standing - pins, HITS[hit]);
  }

  card.value = "Luck:";
  draw(game.pinsStanding());
  return [title("Game of luck"), card, h("div", { class: "luck" }, picture, report, roll)];
}
