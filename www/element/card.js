// Puts the sheet, the status and the keypad together, and keeps them in step with a controller.

import { h } from "./dom.js";
import { createKeypad } from "./keypad.js";
import { createSheet } from "./sheet.js";
import { createStatus } from "./status.js";

/**
 * @param {import("./controller.js").Controller} controller
 * @param {ShadowRoot} root where it will be drawn
 */
export function createCard(controller, root) {
  const [sheet, status, keypad] = [createSheet(controller), createStatus(controller), createKeypad(controller)];
  const speech = h("p", { class: "unseen", "aria-live": "polite", "aria-atomic": "true" });
  const dock = h("div", { class: "dock" }, status.element, keypad.element);
  const element = h("div", { class: "card", tabindex: -1 }, sheet.element, dock, speech);
  element.addEventListener("keydown", (event) => controller.handleKey(event));

  function update() {
    const focused = root.activeElement;
    const wasInPanel = focused?.closest(".panel");
    element.classList.toggle("editable", controller.editable);
    element.classList.toggle("solo", controller.view.bowlers.length === 1);
    for (const part of [sheet, status, keypad]) part.update();
    if (speech.textContent !== controller.spoken) speech.textContent = controller.spoken;
    // A control that vanished or was disabled would drop the focus, and with it the keys.
    if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
      if (wasInPanel) sheet.focus();
      else element.focus({ preventScroll: true });
    }
    sheet.reveal();
  }

  controller.listeners.add(update);
  return { element, afterGame: status.afterGame, reveal: sheet.reveal };
}
