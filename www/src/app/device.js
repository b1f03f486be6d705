// What the page asks of the device: to stay awake, to keep its storage, and to keep the page for use offline.

import { signal } from "@preact/signals";
import { onChange } from "../ui/changes.js";

/** @import { Controller } from "../card/controller.js" */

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

/** Whether the browser promises not to clear the page's storage; null until it has answered. */
export const isStorageKept = signal(/** @type {boolean | null} */ (null));

/**
 * Asks once something has been stored.
 * @param {import("./store/store.js").Store} store
 */
export function keepStorage(store) {
  const stop = onChange(
    () => store.news.value,
    async ({ isElsewhere }) => {
      if (isElsewhere) return;
      stop();
      isStorageKept.value = (await navigator.storage?.persist?.().catch(() => false)) ?? null;
    },
  );
}

export function workOffline() {
  // A page opened from disk may not load a manifest, and has no need of a worker. Nor has half a build.
  if (location.protocol === "file:" || !VERSION) return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  addEventListener("load", async () => {
    const registration = await navigator.serviceWorker?.register("sw.js").catch(() => null);
    // An installed page can stay open for weeks, with no navigation to make the browser look for a new version.
    document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  });
}
