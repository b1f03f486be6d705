// Moving between the games of a series, for a host that has no way of its own.

import { Button } from "../ui/button.jsx";

/** @import { Controller } from "./controller.js" */

/**
 * A tab for each game. They are radio buttons, which work with no script.
 * @param {Controller} controller
 */
export function gameTabs(controller) {
  const { view, words } = controller;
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

/** @param {Controller} controller */
export function nextGameButton(controller) {
  const { view, words } = controller;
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
