import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { eventually, openLane, site } from "../support/browser.js";
import { scratchFolder, serve, www } from "../support/site.js";
import { cardValue, launchOptions, menu, sees, tap } from "../support/user.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit, everything works with the host gone", async () => {
  const host = await serve();
  const page = await openLane(host.url);
  await tap(page, "X");
  await isControlled(page);
  host.stop();
  await page.reload();
  await tap(page, "72");
  assert.equal(await cardValue(page), "X 72");
  await menu(page, "Statistics");
  await sees(page, "1 of 2");
});

test("a new version waits for the next visit", async () => {
  const folder = scratchFolder();
  cpSync(www, folder, { recursive: true });
  const host = await serve(folder);
  const page = await openLane(host.url);
  await tap(page, "X 7");
  await isControlled(page);

  const [version] = (await page.evaluate(() => caches.keys()))[0].match(/\w+$/);
  for (const [file, old, replacement] of [
    ["sw.js", version, "next"],
    ["build/page.js", version, "next"],
    ["index.html", "New game", "Fresh game"],
    ["build/records.js", '"History"', '"Past games"'],
  ]) {
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(old, replacement));
  }
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await changed;
  });
  await tap(page, "/");
  await menu(page, "History");

  await page.goto(host.url);
  await sees(page, "Fresh game");
  await eventually(() => cardValue(page), "X 7/");
  host.stop();
});

test("the browser finds the page installable", async () => {
  // A private profile may install nothing.
  const context = await chromium.launchPersistentContext(join(scratchFolder(), "profile"), launchOptions());
  try {
    const page = await openLane(site.url, context);
    await isControlled(page);
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    assert.equal(JSON.parse((await session.send("Page.getAppManifest")).data).display, "standalone");
  } finally {
    await context.close();
  }
});
