// What the page asks of the device, and what it does when it is refused.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open, openLane, profile, site } from "../support/browser.js";
import { www } from "../support/site.js";
import { menu, sees } from "../support/user.js";

test("the screen is kept awake during play only, even if the first request is refused", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    const request = async () => {
      if (globalThis.locks === undefined) {
        globalThis.locks = 0;
        throw new DOMException("no gesture", "NotAllowedError");
      }
      globalThis.locks++;
      return Object.assign(new EventTarget(), { release: () => globalThis.locks-- });
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const page = await openLane(site.url, context);
  const locks = () => page.evaluate(() => globalThis.locks);
  await page.keyboard.type("xxx");
  await eventually(locks, 1);
  await page.keyboard.type("x".repeat(9));
  await eventually(locks, 0);
});

test("a refusal to keep storage is mentioned under History, and not at the end of a game", async () => {
  for (const keepsStorage of [true, false]) {
    const page = await openLane(site.url, await profile({ keepsStorage }));
    const note = page.getByText("This browser may one day clear its games");
    await page.keyboard.type("x".repeat(12));
    await sees(page, "Strikes");
    assert.equal(await note.count(), 0);
    await menu(page, "History");
    await eventually(() => note.count(), Number(!keepsStorage));
  }
});

test("a browser that is too old is told which will do", async () => {
  const context = await profile();
  await context.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await sees(await open(site.url, context), "Safari 16.4");
  assert.equal(await (await openLane()).getByText("Safari 16.4").isVisible(), false);
});

test("the page's styles are lowered for Safari 16.4", () => {
  const built = readdirSync(join(www, "build")).filter((name) => name.endsWith(".css"));
  assert.ok(built.includes("page.css"));
  for (const name of built) assert.doesNotMatch(readFileSync(join(www, "build", name), "utf8"), /light-dark\(|&/, name);
});
