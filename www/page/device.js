// What the page asks of the device: to stay awake, and to keep the page for use offline.

/** @param {import("../element/controller.js").Controller} controller */
export function stayAwakeDuringPlay(controller) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  function update() {
    const { started, finished } = controller.view;
    if (started && !finished && !document.hidden) {
      // A low battery is reason enough for a device to say no.
      lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    } else {
      lock?.then((sentinel) => sentinel?.release());
      lock = null;
    }
  }
  controller.listeners.add(update);
  document.addEventListener("visibilitychange", update);
}

export function workOffline() {
  // A page opened from disk may not load a manifest, and has no need of a worker.
  if (location.protocol === "file:") return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.webmanifest" }),
  );
  addEventListener("load", async () => {
    const registration = await navigator.serviceWorker?.register("sw.js").catch(() => null);
    // An installed page can stay open for weeks, with no navigation to make the browser look for a new version.
    document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  });
}
