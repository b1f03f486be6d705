// Moving between the games of a series, for a host that has no way of its own.

import { Button } from "../ui/button.jsx";

/** @import { Shown } from "./state.js" */

/**
 * A tab for each game. They are radio buttons, which work with no script.
 * @param {Shown} props
 */
export function gameTabs({ state: { view, words }, controller }) {
  const tabs = Array.from({ length: view.games }, (_, index) => (
    <label part="tab">
      <input
        type="radio"
        name="game"
        value={index + 1}
        checked={index === view.shown}
        // Neither event is the card's own, which tell of changes to the game.
        onInput={(event) => event.stopPropagation()}
        onChange={() => controller.show(index)}
      />
      {words.say("game", { game: index + 1 })}
    </label>
  ));
  return (
    view.games > 1 && (
      <div class="games" part="games" role="radiogroup" aria-label={words.say("games")}>
        {tabs}
      </div>
    )
  );
}

/** @param {Shown} props */
export function nextGameButton({ state: { view, words }, controller }) {
  const isLast = view.shown === view.games - 1;
  if (view.endsMatch) return null;
  return (
    <Button
      part="next"
      class={isLast && !view.match?.complete ? "primary" : undefined}
      onClick={() => controller.act((lane) => lane.nextGame())}
    >
      {words.say(isLast ? "nextGame" : "game", { game: view.shown + 2 })}
    </Button>
  );
}
