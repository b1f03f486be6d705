// Keeps one whole version of the page for use offline. A new version is fetched in the background and
// serves the next visit; a page that is open keeps the version that it started with.

import { cacheName } from "./cache-name.js";
import { digest } from "./digest.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = cacheName(worker.registration.scope, "");
const KEPT_VERSIONS = 3;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope))
    event.respondWith(respond(event.request));
});

/** A host may hold this worker before it holds the files. Installing then fails, and is tried again at the next visit. */
async function install() {
  // What was fetched on demand for an earlier version goes on working offline.
  const wanted = await Promise.all(FILES.map(({ path }) => !ON_DEMAND[path] || caches.match(path)));
  const fetched = await Promise.all(FILES.filter((_, index) => wanted[index]).map(fetchChecked));
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(fetched.map(([path, response]) => cache.put(path, response)));
  await worker.skipWaiting();
}

/**
 * Some hosts add to HTML as they serve it, so a page is known by what it refers to, and code by its hash.
 * @param {(typeof FILES)[0]} file
 * @returns {Promise<[string, Response]>}
 */
async function fetchChecked({ path, hash, mentions = [] }) {
  const response = await fetch(path, { cache: "no-cache" });
  // Chrome lets an installing worker have only a few unread responses, and then waits for ever.
  const text = await response.clone().text();
  const matches = hash ? (await digest(text)) === hash : mentions.every((name) => text.includes(name));
  if (!(response.ok && matches)) throw new Error(`${path} is not of this version`);
  return [path, response];
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, 1 - KEPT_VERSIONS).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const options = { cacheName: PREFIX + (url.searchParams.get("version") ?? VERSION) };
  const kept = await caches.match(url.origin + url.pathname.replace(/\/index\.html$/, "/"), options);
  // Some hosts redirect page.html to page, and a browser will not navigate to a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}
