// How the history's views grow with the number of games, in Chromium at a phone's size and full speed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { setUpChrome } from "../../scripts/lib/browsers.js";
import { History, schedule } from "../../www/src/wasm/history.js";
import { makeGames } from "../support/games.js";
import { fillHistory, weeklyEntries } from "../support/series.js";
import { scratchFolder, serve } from "../support/site.js";
import { launchOptions, PHONE } from "../support/user.js";
import { median, report } from "./figures.js";

const ROUNDS = 5;

async function phone(url, entries) {
  const profile = join(scratchFolder(), "profile");
  const page = await (await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE })).newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await page.locator("#card").waitFor();
  await fillHistory(page, entries);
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
  const pages = [];
  for (const games of [10_000, 100_000]) pages.push(await phone(url, weeklyEntries(makeGames(games))));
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

/** What the page stores for 24 teams of five over 36 weeks. */
function seasonEntries() {
  const teams = Array.from({ length: 24 }, (_, team) => `Team ${team + 1}`);
  const member = (team, at) => ({
    name: `Bowler ${at} of ${team}`,
    team,
    average: 150,
    isSubstitute: false,
    aliases: [],
  });
  const weeks = schedule(teams, 36).map((pairs, week) => ({
    date: new Date(Date.UTC(2026, 0, 6 + 7 * week)).toISOString().slice(0, 10),
    matches: pairs.map((teams, at) => ({ id: `match-${week}-${at}`, teams, awarded: [0, 0], forfeited: null })),
  }));
  const { terms, rules } = JSON.parse(readFileSync("tests/fixtures/format-4/league.txt", "utf8").split("\n")[1]);
  const people = teams.flatMap((team) => [1, 2, 3, 4, 5].map((at) => member(team, at)));
  const settings = { name: "Tuesday", changed: 0, rules, established: 9, aSide: 5, secondHalf: null };
  const league = { ...settings, terms: { ...terms, planned: 3 }, teams, people, weeks };
  const history = new History();
  history.put(history.savingLeague("league-1", league, [])[0].to);
  const results = weeks.flatMap(({ matches }) => matches.map(({ id }) => [id, history.grid(id)]));
  const cells = results.flatMap(([, grid]) => grid.flatMap(({ positions }) => positions.flat()));
  for (const [index, { score }] of makeGames(cells.length).entries()) cells[index].score = score;
  return [history.saved("league-1"), ...history.savingLeague("league-1", league, results).map(({ to }) => to)];
}

export async function benchOpeningLeague() {
  await setUpChrome();
  const { url, stop } = await serve();
  const page = await phone(url, seasonEntries());
  const times = { league: [], statistics: [] };
  for (let count = 0; count < 3 * ROUNDS; count++) {
    times.statistics.push(await opening(page, url, "stats", ".figures"));
    await page.goto("about:blank");
    await page.goto(url);
    await page.locator('#menu [href="#leagues"]').evaluate((link) => link.setAttribute("href", "#league=league-1"));
    times.league.push(await time(page, '#menu [href^="#league"]', ".tenpin-league"));
  }
  await page.context().close();
  stop();
  const [league, statistics] = [median(times.league), median(times.statistics)];
  const figure = `${Math.round(league)} ms, Statistics ${Math.round(statistics)} ms`;
  report("opening a league of 24 teams and 36 weeks", figure, "no slower", league <= statistics);
}
