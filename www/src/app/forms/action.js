import { useRef, useState } from "preact/hooks";

/** @typedef {(action: () => Promise<unknown>) => Promise<void>} Runner */

/**
 * Runs what a control does, and keeps what went wrong.
 * @returns {[once: Runner, error: unknown, each: Runner]} `once` drops an action while another runs, as a double tap needs
 */
export function useAction() {
  const isBusy = useRef(false);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  /** @type {Runner} */
  async function each(action) {
    setError(null);
    try {
      await action();
    } catch (error) {
      setError(error);
    }
  }
  /** @type {Runner} */
  async function once(action) {
    if (isBusy.current) return;
    isBusy.current = true;
    await each(action);
    isBusy.current = false;
  }
  return [once, error, each];
}

/** For when the control that had the focus is gone. */
export function focusTitle() {
  document.getElementById("title")?.focus({ preventScroll: true });
}
