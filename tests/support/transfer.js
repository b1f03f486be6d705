// For the tests of what goes into and out of the history.

import { readFileSync } from "node:fs";
import { Lane } from "tenpin/lane";
import { stored } from "./browser.js";
import { button, menu } from "./user.js";

/** Every bowler's game in storage, as `Ann 2026-11-03 145`, sorted. It is read from the stored form itself. */
export async function storedGames(page) {
  const games = [];
  for (const { text } of (await stored(page)).filter(({ removed }) => !removed)) {
    let date;
    for (const [kind, , third, balls, total] of text.split("\n").map((line) => line.split("\t"))) {
      if (kind === "game") date = third;
      if (kind === "bowler" && (balls || total)) games.push([third, date, balls || total].filter(Boolean).join(" "));
    }
  }
  return games.sort();
}

/** The last game of each of the recently deleted. */
export async function setAside(page) {
  return (await stored(page)).filter(({ removed }) => removed).map(({ text }) => `${Lane.open(text)}`);
}

/** The games that the preview lists as new, as they are shown. */
export async function listed(page) {
  const lines = await page.locator("details:has(> summary:has-text('new')) li").allInnerTexts();
  return lines.map((line) => line.replace(/\s+/g, " "));
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

export async function linkOf(page) {
  await menu(page, "Share this series");
  return page.getByLabel("Link", { exact: true }).inputValue();
}
