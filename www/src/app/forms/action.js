import { useRef, useState } from "preact/hooks";

/**
 * Runs what a button does, once at a time, and keeps what went wrong.
 * @returns {[attempt: (action: () => Promise<void>) => Promise<void>, error: unknown]}
 */
export function useAction() {
  const isBusy = useRef(false);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @param {() => Promise<void>} action */
  async function attempt(action) {
    if (isBusy.current) return;
    isBusy.current = true;
    setError(null);
    await action().catch(setError);
    isBusy.current = false;
  }
  return [attempt, error];
}

/** For when the control that had the focus is gone. */
export function focusTitle() {
  document.getElementById("title")?.focus({ preventScroll: true });
}
