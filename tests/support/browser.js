// Chromium for the browser tests, and a look into its storage.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./site.js";
import { launchOptions, PHONE } from "./user.js";

export const site = await serve();

// A test's page is gone before optimising its scripts could pay.
const browser = await chromium.launch({ ...launchOptions(), args: ["--js-flags=--no-turbofan,--no-maglev"] });
let faults = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const found = faults;
  faults = [];
  assert.deepEqual(found, []);
});

after(async () => {
  await browser.close();
  site.stop();
});

/**
 * A fresh profile. An uncaught error, a breach of the security policy or a request elsewhere fails the test.
 * The service worker fetches the whole site, so a test that needs it asks for `serviceWorkers: "allow"`.
 */
export async function profile({ keepsStorage = true, ...options } = {}) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options });
  await context.addInitScript((isGranted) => {
    if (navigator.storage) navigator.storage.persist = async () => isGranted;
  }, keepsStorage);
  context.setDefaultTimeout(30_000);
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  context.on(
    "request",
    (request) => /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
  );
  return context;
}

export async function open(url = site.url, context = undefined) {
  const page = await (context ?? (await profile())).newPage();
  await page.goto(url);
  return page;
}

export async function openLane(url = site.url, context = undefined) {
  const page = await open(url, context);
  await page.locator("#card").waitFor();
  return page;
}

/** Retries an assertion about something that settles a moment after the action. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 20_000; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Reads the history straight from IndexedDB, after putting `entries` in it. */
export function stored(page, entries = []) {
  return page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("tenpin"));
    const transaction = database.transaction(["series", "state"], "readwrite");
    for (const entry of entries) {
      transaction.objectStore("series").put(entry);
      transaction.objectStore("state").put({ id: entry.id, played: Date.now() }, "current");
    }
    const all = done(transaction.objectStore("series").getAll());
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    database.close();
    return all;
  }, entries);
}

/** The balls of every stored series' first bowler, sorted. */
export async function storedBalls(page) {
  return (await stored(page))
    .filter(({ removed }) => !removed)
    .map(({ text }) => text.split("\n")[2].split("\t")[3])
    .sort();
}

/** Makes every write fail, as when storage is full, until the page's `hasRoom` is set. */
export function fillStorage(page) {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!globalThis.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
}
