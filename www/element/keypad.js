// Where balls are entered: by count, or on the pin deck.

import { assign, button, fill, h, isStale } from "./dom.js";
import { PIN_ROWS } from "./pins.js";
import { MARK_NAMES, rollWords } from "./words.js";

/** @import { Controller } from "./controller.js" */

const COUNT_KEYS = [..."789X456/123-"];

/** @param {Controller} controller */
export function createKeypad(controller) {
  /** @type {typeof button} */
  const key = (label, action, attributes) => button(label, action, { part: "key", ...attributes });
  /** @param {string} mark */
  const markKey = (mark) => key(mark, () => controller.press(mark), { "aria-label": MARK_NAMES[mark] });

  const counts = new Map(COUNT_KEYS.map((mark) => [mark, markKey(mark)]));
  const pins = new Map(
    PIN_ROWS.flat().map((pin) => [
      pin,
      key(pin, () => controller.togglePin(pin), { "aria-label": `Pin ${pin} standing` }),
    ]),
  );
  const confirm = key("", () => controller.confirmDeck(), { class: "primary" });
  const miss = key("Miss", () => controller.press("-"));
  const undo = key("Undo", () => controller.undo());
  const redo = key("Redo", () => controller.redo());
  const split = key("Split", () => controller.toggleSplit(controller.view.turn));
  const foul = key("Foul", () => controller.press("F"));
  const mode = key("", () => controller.toggleDeck());

  const countPad = h("div", { class: "counts" }, ...counts.values());
  const rack = h("div", { class: "rack" }, ...PIN_ROWS.map((row) => h("div", {}, ...row.map((pin) => pins.get(pin)))));
  const deck = h("div", { class: "deck" }, rack, miss, confirm);
  const tools = h("div", { class: "tools" }, undo, redo, split, foul, mode);
  const element = h("div", { class: "keypad", role: "group", "aria-label": "Keypad" }, countPad, deck, tools);

  function update() {
    const { view, onDeck, standing, lane } = controller;
    const { turn } = view;
    element.hidden = !controller.editable;
    // A finished match needs the room for its results.
    const idle = !turn && view.bowlers.length > 1;
    countPad.hidden = idle || onDeck;
    deck.hidden = idle || !onDeck;
    for (const [mark, key] of counts) key.disabled = !turn?.keys.includes(mark);
    undo.disabled = !view.canUndo && (view.started || !controller.undoBeyond);
    redo.disabled = !view.canRedo;
    split.disabled = !turn?.canSplit;
    foul.disabled = miss.disabled = !turn;
    if (isStale(mode, onDeck)) fill(mode, onDeck ? "Counts" : "Pins");
    if (!onDeck) return;

    for (const [pin, key] of pins) {
      const pressed = standing.includes(pin);
      assign(key, { "aria-pressed": `${pressed}`, disabled: !pressed && !lane.preview([...standing, pin]) });
    }
    const ball = lane.preview(standing);
    confirm.disabled = !ball;
    fill(confirm, h("small", {}, "Enter "), ball && rollWords(ball));
  }

  return { element, update };
}
