// The page in Chromium at a phone's size, with the processor slowed four times.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { setUpChrome } from "../../scripts/lib/browsers.js";
import { asCsv, makeGames } from "../support/games.js";
import { scratchFolder, serve } from "../support/site.js";
import { addBowlers, importFile, launchOptions, PHONE } from "../support/user.js";
import { median, percentile, report } from "./figures.js";

async function phone(url, games = 0) {
  await setUpChrome();
  const context = await chromium.launchPersistentContext(join(scratchFolder(), "profile"), {
    ...launchOptions(),
    ...PHONE,
  });
  const page = await context.newPage();
  await page.goto(url);
  await addBowlers(page, ..."ABCDEFGHIJKL");
  if (games > 0) await importFile(page, asCsv(makeGames(games)));
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** Times the same actions on each page in turn, so that a busy moment slows both. */
async function inTurns(pages, actions, time) {
  const times = pages.map(() => []);
  for (const action of actions) {
    for (const [index, page] of pages.entries()) times[index].push(await time(page, action));
  }
  for (const page of pages) await page.context().close();
  return times;
}

async function opening(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return (await page.waitForFunction(() => globalThis.openedAt)).jsonValue();
}

export async function benchOpening() {
  const { url } = await serve();
  const pages = [await phone(url), await phone(url, 10_000)];
  for (const page of pages) {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.getElementById("card")) globalThis.openedAt ??= performance.now();
      }).observe(document, { subtree: true, childList: true });
    });
  }
  const [bare, loaded] = (await inTurns(pages, Array(21).fill(url), opening)).map(median);
  const figure = `${Math.round(loaded)} ms, empty ${Math.round(bare)} ms: ${(loaded / bare).toFixed(2)}×`;
  report("opening the page, 10,000 games stored", figure, "at most 1.2×", loaded / bare <= 1.2);
}

/** From the click to the end of the layout that it causes. */
function tap(page, mark) {
  return page.locator("#card").evaluate(async (card, mark) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const key = [...card.shadowRoot.querySelectorAll("[part=key]:enabled")].find((key) => key.textContent === mark);
    const start = performance.now();
    key.click();
    await null;
    card.shadowRoot.querySelector("table").getBoundingClientRect();
    return performance.now() - start;
  }, mark);
}

/** `COMPARE` names the `www` folder of another build, whose page takes turns with this one. */
export async function benchTaps() {
  const pages = [await phone((await serve()).url)];
  if (process.env.COMPARE) pages.push(await phone((await serve(process.env.COMPARE)).url));
  const games = makeGames(12);
  const marks = games[0].frames.flatMap((_, frame) => games.flatMap((game) => [...game.frames[frame]]));
  const times = await inTurns(pages, marks, tap);
  for (const [name, percent] of [
    ["tap to card, 12 bowlers, median", 50],
    ["  the 95th percentile", 95],
  ]) {
    report(name, times.map((each) => `${percentile(each, percent).toFixed(1)} ms`).join(", compared with "));
  }
}
