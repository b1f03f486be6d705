// Where balls are entered: by count, or on the pin deck.

import { Button } from "../ui/button.jsx";
import { PIN_ROWS } from "../ui/pins.js";
import { bowlerAt } from "./names.js";
import { MARK_LABELS, rollWords } from "./sentences.js";
import { canUndo, isLocked, turnOf } from "./state.js";

/** @typedef {import("./state.js").Shown} Props */

const COUNT_KEYS = [..."789X456/123-"];

/** @param {import("preact").ComponentProps<"button">} props */
const Key = (props) => <Button part="key" {...props} />;

/**
 * Two quick balls are two if they are one person's. A tap too many must not be the next bowler's ball, or carry on past
 * the end of a correction.
 * @param {Props["state"]} state
 */
function whoseBall(state) {
  const turn = turnOf(state);
  return turn ? `${turn.correcting} ${turn.seat} ${bowlerAt(state.words, state.view, turn)}` : undefined;
}

/** @param {Props & { afterGame: import("./card.jsx").CardProps["afterGame"] }} props */
export function Keypad({ state, controller, afterGame }) {
  const { view, words, onDeck } = state;
  const [turn, locked, Entry] = [turnOf(state), isLocked(state), onDeck ? Deck : Counts];
  const { complete } = view;
  const { say } = words;
  // Where Undo cannot act for a reason that is out of sight, it takes the tap and says why.
  const takesUndo = canUndo(state) || view.undo === "elsewhere";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid everywhere
    <div class="keypad" part="keypad" role="group" aria-label={say("keypad")}>
      {turn && <Entry state={state} controller={controller} />}
      {!turn && complete && afterGame && <div class="after-game">{afterGame(state)}</div>}
      <div class="tools">
        <Key data-repeat="undo" disabled={!takesUndo} onClick={() => controller.undo()}>
          {say("undoKey")}
        </Key>
        <Key data-repeat="redo" disabled={!view.canRedo} onClick={() => controller.redo()}>
          {say("redoKey")}
        </Key>
        {turn && (
          <>
            <Key disabled={!turn.canSplit} onClick={() => controller.toggleSplit(turn)}>
              {say("splitKey")}
            </Key>
            <Key onClick={() => controller.press("F")}>{say("foulKey")}</Key>
            <Key onClick={() => controller.toggleDeck()}>{say(onDeck ? "countsKey" : "deckKey")}</Key>
          </>
        )}
        {!turn && view.endedEarly && (
          <Button onClick={() => controller.act((lane) => lane.setEnded(false))}>{say("resume")}</Button>
        )}
        {!turn && complete && (
          <Button onClick={() => controller.setLocked(!locked)}>{say(locked ? "unlock" : "lock")}</Button>
        )}
      </div>
    </div>
  );
}

/** @param {Props} props */
function Counts({ state, controller }) {
  const [{ words }, turn] = [state, turnOf(state)];
  const repeat = whoseBall(state);
  const keys = COUNT_KEYS.map((mark) => {
    const label = MARK_LABELS[mark];
    return (
      <Key
        key={mark}
        class={mark === "X" || mark === "/" ? "primary" : undefined}
        data-repeat={repeat}
        aria-label={label && words.say(label)}
        disabled={!turn?.keys.includes(mark)}
        onClick={() => controller.press(mark)}
      >
        {mark}
      </Key>
    );
  });
  return <div class="counts">{keys}</div>;
}

/** @param {Props} props */
function Deck({ state, controller }) {
  const { standing, words } = state;
  const ball = controller.preview(standing);
  const pinKey = (/** @type {number} */ pin) => (
    <Key
      key={pin}
      aria-label={words.say("pinKey", { pin })}
      aria-pressed={standing.includes(pin)}
      disabled={!standing.includes(pin) && !controller.preview([...standing, pin])}
      onClick={() => controller.togglePin(pin)}
    >
      {pin}
    </Key>
  );
  return (
    <div class="deck">
      <div class="rack">
        {PIN_ROWS.map((row) => (
          <div key={row[0]}>{row.map(pinKey)}</div>
        ))}
      </div>
      <Key data-repeat={whoseBall(state)} onClick={() => controller.press("-")}>
        {words.say("missKey")}
      </Key>
      <Key
        class="primary"
        data-repeat={ball?.mark === "X" ? whoseBall(state) : undefined}
        disabled={!ball}
        onClick={() => controller.confirmDeck()}
      >
        <small>{words.say("enterKey")} </small>
        {ball && rollWords(words, ball)}
      </Key>
    </div>
  );
}
