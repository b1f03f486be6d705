// The card from a keyboard.

import { turnOf } from "./state.js";

/** @import { Controller } from "./controller.js" */

/**
 * Takes a key, if it is one of the card's.
 * @param {Controller} controller
 * @param {KeyboardEvent} event
 */
export function handleKey(controller, event) {
  const inField = /** @type {Element | undefined} */ (event.composedPath()[0])?.matches?.(
    "input:not([type=radio]), textarea, select",
  );
  const action = event.defaultPrevented || event.isComposing || inField ? null : actionFor(controller, event);
  if (!action) return;
  event.preventDefault();
  // A key held a moment too long must not bowl a second ball.
  if (!event.repeat) action();
}

/**
 * @param {Controller} controller
 * @param {KeyboardEvent} event
 */
function actionFor(controller, { key = "", ctrlKey, metaKey, altKey, shiftKey }) {
  const state = controller.state.value;
  const { selected, editable, view } = state;
  if (key === "Escape" && selected) return () => controller.select(null);
  if (!editable || altKey) return null;
  const letter = key.toUpperCase();
  const command = ctrlKey || metaKey;
  if (command ? letter === "Z" : key === "Backspace") return () => (shiftKey ? controller.redo() : controller.undo());
  if (command) return letter === "Y" ? () => controller.redo() : null;
  if (key === "Escape" && view.turn?.correcting) return () => controller.endCorrection(false);
  if (letter === "S") return () => controller.toggleSplit(turnOf(state));
  return /^[\dX/F-]$/.test(letter) ? () => controller.press(letter) : null;
}
