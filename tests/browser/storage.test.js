// No ball is lost.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { eventually, fillStorage, open, openLane, profile, site, stored, storedBalls } from "../support/browser.js";
import { format1 } from "../support/games.js";
import { openHistory, openRow } from "../support/history.js";
import { soloEntry } from "../support/series.js";
import { scratchFolder } from "../support/site.js";
import { button, cardValue, click, importFile, launchOptions, link, menu, scores, sees, tap } from "../support/user.js";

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
  // Its services too, so that none can finish a write.
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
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

test("looking at game 1 in one tab does not turn the tab that is scoring", async () => {
  const one = await openLane();
  await one.keyboard.type("x".repeat(12));
  await click(one, "Bowl game 2", "7");
  await eventually(async () => /\t7\t/.test((await stored(one))[0].text), true);
  const two = await openLane(site.url, one.context());
  await click(two, "Game 1");
  await tap(one, "2");
  await eventually(async () => /\t72\t/.test((await stored(one))[0].text), true);
  assert.deepEqual([await scores(one), await scores(two)], [["9"], ["300"]]);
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
  await sees(one, "The earlier version is in Recently deleted");
  await eventually(() => storedBalls(one), ["X 8"]);
  assert.match((await stored(one)).find(({ removed }) => removed).text, /\tX 7\t/);
});

test("the scoreboard follows play, and not a game that is only opened from History", async () => {
  const page = await openHistory([soloEntry("Ann", "2025-11-04", ["X X X"])]);
  await link(page, "Back to the game").click();
  await tap(page, "81");
  const board = await open(`${site.url}#board`, page.context());
  await eventually(() => scores(board), ["9"]);
  await menu(page, "History");
  await openRow(page, 1);
  await click(page, "Open game 1");
  await eventually(() => scores(page), ["60"]);
  await board.reload();
  await sees(board, "Scoreboard");
  await eventually(() => scores(board), ["9"]);
  await tap(page, "-");
  await eventually(() => scores(board), ["60"]);
});

test("with storage full, play goes on, and every series is saved once there is room", async () => {
  const page = await openLane();
  await fillStorage(page);
  await tap(page, "X 7");
  await sees(page, "Not saving: storage is full");
  await click(page, "New series");
  await sees(page, "The last series is not saved yet, but this tab holds it");
  await page.evaluate(() => Object.assign(globalThis, { hasRoom: true }).hasRoom);
  await tap(page, "9");
  await page.getByText("Not saving").waitFor({ state: "detached" });
  assert.deepEqual(await storedBalls(page), ["9", "X 7"]);
});

test("a connection that has died is opened again", async () => {
  const page = await openLane();
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  });
  await tap(page, "X");
  await eventually(() => storedBalls(page), ["X"]);
  assert.equal(await page.getByText("Not saving").count(), 0);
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
  await link(page, "Back to the game").click();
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
  [FORMAT_1.replace("tenpin\t1", "tenpin\t5"), /newer version/],
]) {
  test(`a record is reported and kept untouched: ${reason.source}`, async () => {
    const [first, entry] = [await openLane(), { id: "0a", added: 1, text }];
    await stored(first, [entry]);
    const page = await openLane(site.url, first.context());
    await sees(page, reason);
    await tap(page, "X");
    await menu(page, "History");
    await sees(page, /1 saved \w+ cannot be/);
    assert.deepEqual(
      (await stored(page)).find(({ id }) => id === "0a"),
      entry,
    );
  });
}

test("a database of format 1 opens whole, with its undo steps", async () => {
  const first = await open(`${site.url}icon.svg`);
  const before = FORMAT_1.replace("8/ (7)", "8/ (6)");
  await first.evaluate(
    async ({ text, steps }) => {
      const request = indexedDB.open("tenpin", 1);
      request.onupgradeneeded = () => {
        const series = request.result.createObjectStore("series", { keyPath: "id" });
        series.put({ id: "0a", added: 1, text });
        series.put({ id: "0b", added: 2, text: text.replaceAll("Zoë", "Yann") });
        request.result.createObjectStore("state").put({ id: "0a", text, steps }, "current");
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    { text: FORMAT_1, steps: `${before}undo\n` },
  );
  const page = await openLane(site.url, first.context());
  assert.deepEqual(await scores(page), ["10", "24"]);
  await click(page, "Undo");
  assert.deepEqual(await scores(page), ["10", "22"]);
  await click(page, "Game 1");
  assert.deepEqual(await scores(page), ["167", "19"]);
  await sees(page, "Handicap 80% of 210");
  await menu(page, "History");
  await sees(page.locator("#view li, #view td, #view summary, #view button"), "Yann");
});
