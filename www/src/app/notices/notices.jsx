// Messages above the view. They stay until they are dealt with.

import { signal } from "@preact/signals";
import { Button } from "../../ui/button.jsx";

/** @typedef {{ topic: string, message: string, action?: { label: string, run: () => unknown } | undefined }} Notice */

const notices = signal(/** @type {Notice[]} */ ([]));

/** @type {import("../app.d.ts").App["notify"]} */
export function notify(topic, message, action) {
  const all = notices.peek();
  const place = all.findIndex((notice) => notice.topic === topic);
  notices.value = all.toSpliced(place < 0 ? all.length : place, 1, { topic, message, action });
}

/** @param {string} topic */
export function dismiss(topic) {
  const others = notices.peek().filter((notice) => notice.topic !== topic);
  if (others.length < notices.peek().length) notices.value = others;
}

export function Notices() {
  const lines = notices.value.map(({ topic, message, action }) => (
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
