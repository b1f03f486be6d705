// Messages above the view. They stay until they are dealt with.

import { button, h } from "../element/dom.js";

/**
 * Shows a message, in place of any other on the same topic.
 * @param {string} topic
 * @param {string} message
 * @param {() => unknown} [undo]
 */
export function notify(topic, message, undo) {
  if (!undo && find(topic)?.firstChild?.textContent === message) return;
  dismiss(topic);
  const undoOnce = () => {
    dismiss(topic);
    undo?.();
  };
  const close = button("×", () => dismiss(topic), { "aria-label": "Dismiss" });
  const notice = h(
    "p",
    { class: "notice", "data-topic": topic },
    h("span", {}, message),
    undo && button("Undo", undoOnce),
    close,
  );
  document.getElementById("notices")?.append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  find(topic)?.remove();
}

/** @param {string} topic */
function find(topic) {
  return document.querySelector(`.notice[data-topic="${topic}"]`);
}
