import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { digest } from "../../www/src/app/offline/digest.js";
import { PARTS } from "../../www/src/app/parts/list.js";
import { eventually, openLane, profile, site, storedBalls } from "../support/browser.js";
import { scratchFolder, serve, www } from "../support/site.js";
import { button, cardValue, importFile, launchOptions, link, menu, scores, sees, tap } from "../support/user.js";

const openWithWorker = async (url) => openLane(url, await profile({ serviceWorkers: "allow" }));
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit, everything works with the host gone", async () => {
  const host = await serve();
  const page = await openWithWorker(host.url);
  await tap(page, "X");
  await isControlled(page);
  host.stop();
  await page.reload();
  await tap(page, "72");
  assert.equal(await cardValue(page), "X 72");
  await menu(page, "History");
  await sees(page.locator("#view"), "28");

  await menu(page, "Share this series");
  await link(page, "put a card on your site").click();
  await eventually(() => scores(page.locator("tenpin-scorecard").first()), ["167", "180", "145"]);
  await sees(page.frameLocator("#results"), /^Match won by/);
});

test("a copy whose lines were trimmed and given other ends works, and offline too", async () => {
  const folder = scratchFolder();
  cpSync(www, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|css|html)$/.test(name))) {
    const path = join(folder, name);
    writeFileSync(path, `${readFileSync(path, "utf8")}\n`.replace(/[ \t]*\n/g, "\r\n"));
  }
  const host = await serve(folder);
  const page = await openWithWorker(host.url);
  await isControlled(page);
  await page.goto(`${host.url}#skill`);
  await sees(page, "Swipe the ball");
  host.stop();
  await page.goto(host.url);
  await page.reload();
  await importFile(page, "Ann: 145");
  await page.goto(`${host.url}embed.html`);
  await eventually(() => scores(page.locator("tenpin-scorecard").first()), ["167", "180", "145"]);
});

/** A host with a game under way on it, and the files of a later version, which are yet to be uploaded. */
async function hostBeforeUpdate() {
  const folder = scratchFolder();
  cpSync(www, folder, { recursive: true });
  const host = await serve(folder);
  const page = await openWithWorker(host.url);
  await tap(page, "X 7");
  await isControlled(page);

  const [version] = (await page.evaluate(() => caches.keys()))[0].match(/\w+$/);
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const next = {
    "build/page.js": read("build/page.js").replaceAll(version, "next").replaceAll("New series", "Fresh series"),
    "build/history.js": read("build/history.js").replaceAll(version, "next").replaceAll('"History"', '"Past games"'),
  };
  let worker = read("sw.js").replaceAll(version, "next");
  for (const [file, text] of Object.entries(next))
    worker = worker.replace(await digest(read(file)), await digest(text));
  next["sw.js"] = worker;
  const upload = (...files) => {
    for (const file of files) writeFileSync(join(folder, file), next[file]);
  };
  return { host, page, upload };
}

/** Looks for a new version, and gives the state that its worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await new Promise((resolve) => {
      registration.addEventListener("updatefound", resolve);
      document.dispatchEvent(new Event("visibilitychange"));
    });
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

test("a new version waits for the next visit", async () => {
  const { host, page, upload } = await hostBeforeUpdate();
  upload("sw.js", "build/page.js", "build/history.js");
  assert.equal(await update(page), "activated");
  await tap(page, "/");
  await menu(page, "History");

  await page.goto(host.url);
  await sees(page, "Fresh series");
  await eventually(() => cardValue(page), "X 7/");
  host.stop();
});

test("a worker that reaches the host before the scripts keeps no old code as new", async () => {
  const { host, page, upload } = await hostBeforeUpdate();
  upload("sw.js");
  assert.equal(await update(page), "redundant");
  upload("build/page.js", "build/history.js");
  assert.equal(await update(page), "activated");
  host.stop();
  await page.reload();
  await sees(page, "Fresh series");
});

test("a page with no worker runs no part of another version, and goes on keeping score", async () => {
  const folder = scratchFolder();
  cpSync(www, folder, { recursive: true });
  const host = await serve(folder);
  const page = await openLane(host.url);
  await tap(page, "X");
  const version = await page.evaluate(() => globalThis.tenpinVersion);
  for (const name of Object.keys(PARTS)) {
    const path = join(folder, "build", `${name}.js`);
    const part = readFileSync(path, "utf8");
    assert.ok(part.includes(version), name);
    writeFileSync(path, part.replaceAll(version, "next"));
  }
  for (const view of ["history", "type", "play"]) {
    await page.goto(`${host.url}#${view}`);
    await sees(page, "does not match the page, as happens after an update");
    await button(page, "Reload").waitFor();
  }
  assert.equal(await page.evaluate(() => typeof globalThis.tenpin_history), "undefined");
  await link(page, "Back to the game").click();
  await tap(page, "72");
  await eventually(() => storedBalls(page), ["X 72"]);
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
