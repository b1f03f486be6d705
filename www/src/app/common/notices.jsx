// Messages above the view. They stay until they are dealt with.

import { useLayoutEffect, useReducer } from "preact/hooks";
import { Button } from "../../ui/button.jsx";

/** @type {Map<string, { message: string, action?: { label: string, run: () => unknown } | undefined }>} by topic */
const notices = new Map();
let redraw = () => {};

/** @type {import("../app.d.ts").App["notify"]} */
export function notify(topic, message, action) {
  notices.set(topic, { message, action });
  redraw();
}

/** @param {string} topic */
export function dismiss(topic) {
  if (notices.delete(topic)) redraw();
}

/** @param {{ onChange: () => void }} props told when they have been drawn, since they take room from the view */
export function Notices({ onChange }) {
  const [, bump] = useReducer((/** @type {number} */ count) => count + 1, 0);
  redraw = () => bump(0);
  useLayoutEffect(onChange);
  const lines = Array.from(notices, ([topic, { message, action }]) => (
    <p key={topic} class="notice">
      <span>{message}</span>
      {action && (
        <Button
          onClick={() => {
            dismiss(topic);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button aria-label="Dismiss" onClick={() => dismiss(topic)}>
        ×
      </Button>
    </p>
  ));
  return (
    <div id="notices" role="status">
      {lines}
    </div>
  );
}
