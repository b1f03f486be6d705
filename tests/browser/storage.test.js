// No ball is lost.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { eventually, openLane, profile, site, stored, storedBalls } from "../support/browser.js";
import { format1 } from "../support/games.js";
import { scratchFolder } from "../support/site.js";
import { button, cardValue, importFile, launchOptions, menu, scores, sees, tap } from "../support/user.js";

const FORMAT_1 = format1("series.txt").toString();

test("a reload straight after a ball brings back the lane", async () => {
  const page = await openLane();
  await page.keyboard.type("x7/9");
  await page.reload();
  await eventually(() => cardValue(page), "X 7/ 9");
  await eventually(() => storedBalls(page), ["X 7/ 9"]);
});

test("so does killing the browser one second after a ball, undo steps and all", async () => {
  const folder = join(scratchFolder(), "profile");
  const first = await chromium.launchPersistentContext(folder, launchOptions());
  const session = await first.browser().newBrowserCDPSession();
  await tap(await openLane(site.url, first), "X 7/ 9");
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await setTimeout(1000);
  const closed = new Promise((resolve) => first.on("close", resolve));
  // The browser leads a process group, which takes its storage service down with it.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const second = await chromium.launchPersistentContext(folder, launchOptions());
  try {
    const page = await openLane(site.url, second);
    assert.equal(await cardValue(page), "X 7/ 9");
    await button(page, "Undo").click();
    assert.equal(await cardValue(page), "X 7/");
  } finally {
    await second.close();
  }
});

test("two tabs follow each other", async () => {
  const one = await openLane();
  await tap(one, "X");
  await eventually(() => storedBalls(one), ["X"]);
  const two = await openLane(site.url, one.context());
  await tap(two, "72");
  await eventually(() => cardValue(one), "X 72");
  assert.deepEqual(await storedBalls(one), ["X 72"]);
});

test("two tabs that miss each other's news keep both versions", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    for (const type of ["focus", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  const one = await openLane(site.url, context);
  await tap(one, "X");
  await eventually(() => storedBalls(one), ["X"]);
  const two = await openLane(site.url, context);
  await tap(two, "7");
  await eventually(() => storedBalls(two), ["X 7"]);
  await tap(one, "8");
  await sees(one, "Both versions are kept");
  await eventually(() => storedBalls(one), ["X 7", "X 8"]);
});

test("with storage full, play goes on, and is saved once there is room", async () => {
  const page = await openLane();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!globalThis.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await tap(page, "X 7");
  await sees(page, "Not saving: storage is full");
  await page.evaluate(() => Object.assign(globalThis, { hasRoom: true }).hasRoom);
  await tap(page, "/");
  await page.getByText("Not saving").waitFor({ state: "detached" });
  assert.deepEqual(await storedBalls(page), ["X 7/"]);
});

test("with storage forbidden, play goes on", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  const page = await openLane(site.url, context);
  await tap(page, "X 72");
  await sees(page, "Not saving");
  assert.deepEqual(await scores(page), ["28"]);
});

test("a ball writes its own series and nothing else", async () => {
  const page = await openLane();
  await tap(page, "X");
  await importFile(page, "Ann: 145\nBo: 120\nCy: 99");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.written = [];
    IDBObjectStore.prototype.put = function (...args) {
      globalThis.written.push(this.name);
      return put.apply(this, args);
    };
  });
  await tap(page, "7");
  await eventually(() => page.evaluate(() => globalThis.written), ["series", "state"]);
});

for (const [text, reason] of [
  [FORMAT_1.slice(0, 60), /it is damaged/i],
  [FORMAT_1.replace("tenpin\t1", "tenpin\t2"), /newer version/],
]) {
  test(`a record is reported and kept untouched: ${reason.source}`, async () => {
    const [first, entry] = [await openLane(), { id: "0a", added: 1, text }];
    await stored(first, [entry]);
    const page = await openLane(site.url, first.context());
    await sees(page, reason);
    await tap(page, "X");
    await menu(page, "History");
    await sees(page, "1 saved record cannot be shown");
    assert.deepEqual(
      (await stored(page)).find(({ id }) => id === "0a"),
      entry,
    );
  });
}

test("format 1 opens", async () => {
  const first = await openLane();
  await stored(first, [{ id: "0123456789abcdef", added: 1, text: FORMAT_1 }]);
  const page = await openLane(site.url, first.context());
  assert.deepEqual(await scores(page), ["10", "24"]);
  await button(page, "Game 1").click();
  assert.deepEqual(await scores(page), ["167", "19"]);
  await sees(page, "Handicap 80% of 210");
});

test("a game in the history can be deleted, brought back and reopened", async () => {
  const page = await openLane();
  await page.keyboard.type("x".repeat(12));
  await button(page, "New game").click();
  await menu(page, "History");
  await button(page, /^Delete .* 300$/).click();
  await sees(page, "No games yet");
  await button(page, "Undo").click();
  await button(page, /^Open .* 300$/).click();
  await eventually(() => scores(page), ["300"]);
});
