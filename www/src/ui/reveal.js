/**
 * A `ref` that scrolls its element into view when it first appears.
 * @param {Element | null} element
 */
export function reveal(element) {
  // A ref is given its element before the rest of the tree is in place.
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
}
