// Opening the history's views, and what their tests look at.

import { openLane, profile, site } from "./browser.js";
import { fillHistory } from "./series.js";
import { unhurried } from "./user.js";

/** A page at `view`, whose history holds these entries. */
export async function openHistory(entries, view = "history", options = {}) {
  const page = await openLane(site.url, await profile(options));
  await fillHistory(page, entries);
  await show(page, view);
  return page;
}

export async function show(page, view) {
  await page.goto(`${site.url}#${view}`);
  await page.locator("#title").waitFor();
  await page.getByText("Loading…").waitFor({ state: "detached" });
}

/** The words of each match, with single spaces. */
export async function texts(page, selector) {
  return (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
}

export const glances = (page) => texts(page, ".glance");
export const openRow = (page, index = 0) => unhurried(page.locator(".series > summary").nth(index)).click();
