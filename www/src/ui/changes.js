import { computed } from "@preact/signals";

/**
 * Calls back whenever `read` comes to give another value, but not for the first.
 * @template T
 * @param {() => T} read of signals
 * @param {(value: T) => void} follow
 */
export function onChange(read, follow) {
  const watched = computed(read);
  const first = watched.peek();
  let hasChanged = false;
  return watched.subscribe((value) => {
    hasChanged ||= value !== first;
    if (hasChanged) follow(value);
  });
}
