// Keeps one whole version of the page for use offline. A new version is fetched in the background and
// serves the next visit; a page that is open keeps the version that it started with.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `tenpin ${worker.registration.scope} `;
const KEPT_VERSIONS = 3;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope))
    event.respondWith(respond(event.request));
});

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, 1 - KEPT_VERSIONS).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const cacheName = PREFIX + (url.searchParams.get("version") ?? VERSION);
  const kept = await caches.match(url.origin + url.pathname.replace(/\/index\.html$/, "/"), { cacheName });
  // Some hosts redirect page.html to page, and a browser will not navigate to a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}
