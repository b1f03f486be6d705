// One bowler, from the first screen on.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open, openLane, profile, site } from "../support/browser.js";
import { GAME, GAME_TOTALS } from "../support/games.js";
import { onDisk, scratchFolder, www } from "../support/site.js";
import { PAGE_FILES } from "../support/sizes.js";
import { button, cardValue, menu, scores, sees, tap } from "../support/user.js";

for (const [where, url] of [
  ["under a sub-path of a host", site.url],
  ["from disk", onDisk()],
]) {
  test(`a whole game is scored and kept ${where}`, async () => {
    const page = await openLane(url);
    await tap(page, GAME);
    assert.deepEqual((await page.locator("#card .total").allTextContents()).map(Number), GAME_TOTALS);
    await sees(page, "Final score 167");
    await page.reload();
    await eventually(() => scores(page), ["167"]);
    await menu(page, "History");
    await sees(page.locator("#view"), "167");
  });
}

test("before a build, the page says what to run", async () => {
  const folder = scratchFolder();
  cpSync(www, folder, { recursive: true, filter: (path) => path !== join(www, "build") });
  await sees(await open(onDisk(folder)), "npm start");
  assert.equal(await (await openLane()).getByText("npm start").isVisible(), false);
});

test("the size budget counts all that is loaded before the first ball", async () => {
  const context = await profile({ serviceWorkers: "block" });
  const asked = [];
  context.on("request", (request) => asked.push(request.url().replace(site.url, "") || "index.html"));
  await tap(await openLane(site.url, context), "7");
  assert.ok(asked.includes("build/page.js"));
  assert.deepEqual(
    asked.filter((file) => !PAGE_FILES.includes(file)),
    [],
  );
});

test("keys work with no click, and only legal ones are enabled", async () => {
  const page = await open();
  await page.keyboard.type("x7");
  await eventually(() => cardValue(page), "X 7");
  assert.deepEqual(await page.locator(".counts button:enabled").allTextContents(), ["/", "1", "2", "3", "-"]);
  await page.keyboard.type("5");
  await sees(page, "5 pins fell but only 3 were standing");
  await page.keyboard.type("/f0");
  await page.keyboard.press("Backspace");
  assert.equal(await cardValue(page), "X 7/ F");
  assert.equal(await page.locator("#card [aria-live]").textContent(), "Undone. Next: Frame 3, ball 2.");
  assert.match(await page.locator(".score").ariaSnapshot(), /Best possible 260/);
});

test("at 360 px nothing scrolls sideways, and every key is at least 44 px", async () => {
  const page = await openLane();
  for (const mode of ["Pins", "Counts"]) {
    await button(page, mode).click();
    const keys = await page.locator("[part=key]:visible").all();
    assert.ok(keys.length >= 17);
    for (const key of keys) {
      const { x, y, width, height } = await key.boundingBox();
      assert.ok(Math.min(width, height) >= 44 && x + width <= 360 && y + height <= 640, await key.textContent());
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.ok(await page.locator(".sheet").evaluate((sheet) => sheet.scrollWidth <= sheet.clientWidth));
  }
});

test("the pin deck detects a split, and a count can be marked as one", async () => {
  const page = await openLane();
  await button(page, "Pins").click();
  for (const name of ["Pin 7 standing", "Pin 10 standing", /^Enter/]) await button(page, name).click();
  assert.ok(await button(page, "Pin 1 standing").isDisabled());
  for (const name of ["Pin 10 standing", /^Enter/, "Counts", "8", "Split"]) await button(page, name).click();
  assert.equal(await cardValue(page), "(8)[7-10]1[10] (8)");
  assert.equal(await page.locator("#card .split").count(), 2);
});
