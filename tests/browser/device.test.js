// What the page asks of the device, and what it does when it is refused.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open, openLane, profile, site } from "../support/browser.js";
import { www } from "../support/site.js";
import { click, sees } from "../support/user.js";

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

test("a refusal to keep storage is mentioned once, after a game", async () => {
  const page = await openLane(site.url, await profile({ keepsStorage: false }));
  const warning = page.getByText("This browser may erase tenpin's games");
  await page.keyboard.type("x".repeat(11));
  assert.equal(await warning.count(), 0);
  await page.keyboard.type("x");
  await warning.waitFor();
  await page.reload();
  await click(page, "Bowl game 2");
  await page.keyboard.type("x".repeat(12));
  await sees(page, "Bowl game 3");
  assert.equal(await warning.count(), 0);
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
