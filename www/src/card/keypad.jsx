// Where balls are entered: by count, or on the pin deck.

import { Button } from "../ui/button.jsx";
import { PIN_ROWS } from "../ui/pins.js";
import { MARK_LABELS, rollWords } from "./sentences.js";

/** @typedef {{ controller: import("./controller.js").Controller }} Props */

const COUNT_KEYS = [..."789X456/123-"];

/** @param {import("preact").ComponentProps<"button">} props */
const Key = (props) => <Button part="key" {...props} />;

/**
 * Two quick balls are two, but a tap too many must not carry on past the end of a correction.
 * @param {import("./controller.js").Controller} controller
 */
const ballKind = ({ view }) => (view.turn?.correcting ? "correction" : "ball");

/** @param {Props & { afterGame: import("./card.jsx").CardProps["afterGame"] }} props */
export function Keypad({ controller, afterGame }) {
  const { view, words, onDeck, locked } = controller;
  const { turn, complete } = view;
  const { say } = words;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a grid everywhere
    <div class="keypad" part="keypad" role="group" aria-label={say("keypad")}>
      {turn && (onDeck ? <Deck controller={controller} /> : <Counts controller={controller} />)}
      {!turn && complete && afterGame && <div class="after-game">{afterGame()}</div>}
      <div class="tools">
        <Key data-repeat="undo" disabled={!controller.canUndo} onClick={() => controller.undo()}>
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
function Counts({ controller }) {
  const { view, words } = controller;
  const keys = COUNT_KEYS.map((mark) => {
    const label = MARK_LABELS[mark];
    return (
      <Key
        key={mark}
        class={mark === "X" || mark === "/" ? "primary" : undefined}
        data-repeat={ballKind(controller)}
        aria-label={label && words.say(label)}
        disabled={!view.turn?.keys.includes(mark)}
        onClick={() => controller.press(mark)}
      >
        {mark}
      </Key>
    );
  });
  return <div class="counts">{keys}</div>;
}

/** @param {Props} props */
function Deck({ controller }) {
  const { lane, standing, words } = controller;
  const ball = lane.preview(standing);
  const pinKey = (/** @type {number} */ pin) => (
    <Key
      key={pin}
      aria-label={words.say("pinKey", { pin })}
      aria-pressed={standing.includes(pin)}
      disabled={!standing.includes(pin) && !lane.preview([...standing, pin])}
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
      <Key data-repeat={ballKind(controller)} onClick={() => controller.press("-")}>
        {words.say("missKey")}
      </Key>
      <Key
        class="primary"
        data-repeat={ball?.mark === "X" ? ballKind(controller) : undefined}
        disabled={!ball}
        onClick={() => controller.confirmDeck()}
      >
        <small>{words.say("enterKey")} </small>
        {ball && rollWords(words, ball)}
      </Key>
    </div>
  );
}
