// Keeps the screen on while a game is under way.

/** @import { Controller } from "../../card/controller.js" */

/**
 * @param {Controller} controller
 * @returns {() => void} a way to stop
 */
export function stayAwakeDuringPlay(controller) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  function release() {
    lock?.then((sentinel) => sentinel?.release());
    lock = null;
  }
  function update() {
    const { started, complete } = controller.view;
    if (!started || complete || document.hidden) return release();
    if (lock || !navigator.wakeLock) return;
    const request = navigator.wakeLock.request("screen").catch(() => null);
    // WebKit refuses until there has been a tap, and any device may take the lock back. The next ball asks again.
    const forget = () => {
      if (lock === request) lock = null;
    };
    request.then((sentinel) => (sentinel ? sentinel.addEventListener("release", forget) : forget()));
    lock = request;
  }
  const stop = controller.state.subscribe(update);
  document.addEventListener("visibilitychange", update);
  return () => {
    stop();
    document.removeEventListener("visibilitychange", update);
    release();
  };
}
