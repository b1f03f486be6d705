// The page in Chromium at a phone's size, with the processor slowed four times.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { setUpChrome } from "../../scripts/lib/browsers.js";
import { asCsv, makeGames } from "../support/games.js";
import { scratchFolder, serve } from "../support/site.js";
import { addBowlers, importFile, launchOptions, PHONE } from "../support/user.js";
import { median, percentile, report } from "./figures.js";

async function phone(url, games) {
  const context = await chromium.launchPersistentContext(join(scratchFolder(), "profile"), {
    ...launchOptions(),
    ...PHONE,
  });
  const page = await context.newPage();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.getElementById("lane")?.hidden === false) globalThis.openedAt ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
  await page.goto(url);
  await addBowlers(page, ..."ABCDEFGHIJKL");
  if (games > 0) await importFile(page, asCsv(makeGames(games)));
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

async function opening(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return (await page.waitForFunction(() => globalThis.openedAt)).jsonValue();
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

export async function benchPage() {
  setUpChrome();
  const { url, stop } = await serve();
  const [empty, full] = [await phone(url, 0), await phone(url, 10_000)];
  const [emptyTimes, fullTimes] = [[], []];
  for (let visit = 0; visit < 21; visit++) {
    emptyTimes.push(await opening(empty, url));
    fullTimes.push(await opening(full, url));
  }
  await empty.context().close();
  const [bare, loaded] = [median(emptyTimes), median(fullTimes)];
  const figure = `${Math.round(loaded)} ms, empty ${Math.round(bare)} ms: ${(loaded / bare).toFixed(2)}×`;
  report("opening the page, 10,000 games stored", figure, "at most 1.2×", loaded / bare <= 1.2);

  const [games, times] = [makeGames(12), []];
  for (let frame = 0; frame < 10; frame++) {
    for (const mark of games.flatMap((game) => [...game.frames[frame]])) times.push(await tap(full, mark));
  }
  const slow = percentile(times, 95);
  report(
    "tap to card, 12 bowlers, 10,000 games stored",
    `${slow.toFixed(1)} ms at the 95th percentile, median ${median(times).toFixed(1)}`,
    "under 16 ms",
    slow < 16,
  );
  await full.context().close();
  stop();
}
