// Puts the sheet, the status and the keypad together.

import { classes } from "../ui/classes.js";
import { Keypad } from "./keypad.jsx";
import { handleKey } from "./keys.js";
import { Panel } from "./panel.jsx";
import { Sheet } from "./sheet.jsx";
import { Headline, Needs, Teams } from "./status.jsx";

/**
 * @typedef {object} CardProps
 * @property {import("./controller.js").Controller} controller
 * @property {boolean} [fills] whether its host has a height, which the card is to fill
 * @property {() => import("preact").ComponentChildren} [recap] the host's own account of a complete game
 * @property {() => import("preact").ComponentChildren} [afterGame] the host's own buttons for a complete game
 */

/** @param {CardProps} props */
export function Card({ controller, fills, recap, afterGame }) {
  const { view, editable, selected, problem, spoken, words } = controller;
  const count = view.bowlers.length;
  const hasStatus = editable || fills;
  const isOver = hasStatus && view.complete && !view.turn;
  const kinds = { card: true, editable, fills, over: isOver, solo: count === 1 && hasStatus, few: count <= 3 };
  return (
    <div class={fills ? "room filled" : "room"} lang={words.lang}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only gathers the keys of the controls in it */}
      <div class={classes(kinds)} tabIndex={-1} onKeyDown={(event) => handleKey(controller, event)}>
        <Sheet controller={controller} />
        {/* Live regions stay in the tree while they are empty, or their first words go unspoken. */}
        <div class="alerts">
          <div class="panel" role="status">
            {selected && <Panel controller={controller} place={selected} />}
          </div>
          <p class="problem" role="alert">
            {problem}
          </p>
        </div>
        <div class="headline" part="status">
          {hasStatus && <Headline controller={controller} />}
        </div>
        {/* It can scroll, which a keyboard must be able to make it do. */}
        <div class="details" tabIndex={(isOver && recap) || view.teams.length + view.needs.length > 0 ? 0 : undefined}>
          {isOver && recap ? (
            recap()
          ) : (
            <>
              <Needs controller={controller} />
              <Teams controller={controller} />
            </>
          )}
        </div>
        {editable && <Keypad controller={controller} afterGame={afterGame} />}
        <p class="unseen" aria-live="polite" aria-atomic="true">
          {spoken}
        </p>
      </div>
    </div>
  );
}
