// Has the browser keep the page for use offline.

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
