// How the history's views grow with the number of games, in Chromium at a phone's size and full speed.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { setUpChrome } from "../../scripts/lib/browsers.js";
import { makeGames } from "../support/games.js";
import { fillHistory, weeklyEntries } from "../support/series.js";
import { scratchFolder, serve } from "../support/site.js";
import { launchOptions, PHONE } from "../support/user.js";
import { median, report } from "./figures.js";

const ROUNDS = 5;

async function phone(url, games) {
  const profile = join(scratchFolder(), "profile");
  const page = await (await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE })).newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await page.locator("#card").waitFor();
  await fillHistory(page, weeklyEntries(makeGames(games)));
  return page;
}

/** From a click on `control` until `result` has come or changed, and is laid out. */
function time(page, control, result) {
  return page.evaluate(
    async ([control, result]) => {
      const read = () => document.querySelector(result)?.textContent;
      const [before, start] = [read(), performance.now()];
      document.querySelector(control).click();
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => read() !== before && resolve());
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      document.querySelector(result).getBoundingClientRect();
      return performance.now() - start;
    },
    [control, result],
  );
}

/** On a fresh page, so that the time includes reading the whole history from storage. */
async function opening(page, url, view, result) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator("#card").waitFor();
  return time(page, `#menu [href="#${view}"]`, result);
}

async function round(page, url) {
  const statistics = await opening(page, url, "stats", ".figures");
  const history = await opening(page, url, "history", ".glance");
  await page.locator(".series > summary").first().click();
  await page.locator(".opened").waitFor();
  const deleting = await time(page, ".opened .quiet", ".log-head");
  return { "opening History": history, "opening Statistics": statistics, "deleting a game": deleting };
}

export async function benchHistory() {
  await setUpChrome();
  const { url, stop } = await serve();
  const pages = [await phone(url, 10_000), await phone(url, 100_000)];
  const rounds = pages.map(() => []);
  for (let count = 0; count < ROUNDS; count++) {
    for (const [index, page] of pages.entries()) rounds[index].push(await round(page, url));
  }
  for (const page of pages) await page.context().close();
  stop();
  for (const name of Object.keys(rounds[0][0])) {
    const [few, many] = rounds.map((times) => median(times.map((each) => each[name])));
    const figure = `${Math.round(many)} ms, with 10,000 ${Math.round(few)} ms: ${(many / few).toFixed(1)}×`;
    report(`${name}, 100,000 games stored`, figure, "at most 12×", many / few <= 12);
  }
}
