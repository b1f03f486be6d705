// Puts the sheet, the status and the keypad together.

import { classes } from "../ui/classes.js";
import { Keypad } from "./keypad.jsx";
import { handleKey } from "./keys.js";
import { Panel } from "./panel.jsx";
import { Sheet } from "./sheet.jsx";
import { Headline, Needs, Teams } from "./status.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { CardState, Shown } from "./state.js" */

/**
 * @typedef {object} HostProps
 * @property {boolean} [fills] whether its host has a height, which the card is to fill
 * @property {ComponentChildren} [tabs] what stands above it
 * @property {(state: CardState) => ComponentChildren} [recap] the host's own account of a complete game
 * @property {((state: CardState) => ComponentChildren) | undefined} [afterGame] the host's own buttons for a complete game
 */
/** @typedef {HostProps & Shown} CardProps */

/** @param {CardProps} props */
export function Card(props) {
  const { state, controller, fills, tabs } = props;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only gathers the keys of the controls in it
    <div
      class={fills ? "room filled" : "room"}
      lang={state.words.lang}
      onKeyDown={(event) => handleKey(controller, event)}
    >
      {tabs}
      <Game {...props} />
    </div>
  );
}

/** @param {CardProps} props */
export function Game({ fills, recap, afterGame, state, controller }) {
  const shown = { state, controller };
  const { view, editable, live, selected, replacing, replaced, problem, spoken } = state;
  const count = view.bowlers.length;
  const hasStatus = editable || fills;
  const isOver = view.complete && !view.turn;
  // A row can say that it won, but a match needs a sentence.
  const hasHeadline = hasStatus ? !replacing : isOver && (view.teams.length > 1 || view.match);
  const hasRecap = isOver && recap;
  const kinds = {
    card: true,
    editable,
    fills,
    over: hasStatus && isOver,
    solo: count === 1 && hasStatus,
    pair: count === 2,
    trio: count === 3,
    crowd: count >= 4,
    few: count <= 4,
    sides: view.bowlers.some((row) => row.isSide),
  };
  return (
    <div class={classes(kinds)} style={fills ? { "--rows": `${count}` } : undefined} tabIndex={live ? -1 : undefined}>
      <Sheet {...shown} />
      {/* Live regions stay in the tree while they are empty, or their first words go unspoken. */}
      {live && (
        <div class="alerts">
          <div class="panel" role="status">
            {selected && <Panel {...shown} place={selected} />}
            {!selected && replaced !== "" && <p>{replaced}</p>}
          </div>
          <p class="problem" role="alert">
            {problem}
          </p>
        </div>
      )}
      <div class="headline" part="status">
        {hasHeadline && <Headline {...shown} />}
      </div>
      {/* It can scroll, which a keyboard must be able to make it do. */}
      <div class="details" tabIndex={live && (hasRecap || view.teams.length + view.needs.length > 0) ? 0 : undefined}>
        {hasRecap ? (
          recap(state)
        ) : (
          <>
            <Needs state={state} />
            <Teams state={state} />
          </>
        )}
      </div>
      {editable && <Keypad {...shown} afterGame={afterGame} />}
      {live && (
        <p class="unseen" aria-live="polite" aria-atomic="true">
          {spoken}
        </p>
      )}
    </div>
  );
}
