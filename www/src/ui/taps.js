// A double tap does one thing. The first tap often puts another control under the finger, or changes what this one
// does, so a second tap in the same place is dropped. Controls that people do tap twice on purpose, such as the keys for
// two strikes, say so with `data-repeat`: two taps on controls with the same value both count.

const DOUBLE_TAP_MS = 350;

/** @type {{ event: Event, time: number, box: DOMRect, repeat: string | null } | null} */
let last = null;

/** @param {Document | ShadowRoot} root */
export function guardDoubleTaps(root) {
  root.addEventListener("click", /** @type {EventListener} */ (guard), true);
}

/** @param {MouseEvent} event */
function guard(event) {
  // A click from the keyboard or a script has no place. One that passes two roots is judged at the first.
  if (event.detail === 0 || event === last?.event) return;
  const control = /** @type {Element[]} */ (event.composedPath()).find((node) => node.matches?.("button, a, summary"));
  const repeat = control?.getAttribute("data-repeat") ?? null;
  if (
    last &&
    Math.abs(event.timeStamp - last.time) < DOUBLE_TAP_MS &&
    isWithin(last.box, event) &&
    !(repeat && repeat === last.repeat)
  ) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = control ? { event, time: event.timeStamp, box: control.getBoundingClientRect(), repeat } : null;
}

/**
 * @param {DOMRect} box
 * @param {MouseEvent} event
 */
function isWithin({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return x >= left && x <= right && y >= top && y <= bottom;
}
