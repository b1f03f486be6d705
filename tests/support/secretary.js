// What a league's secretary does on the page.

import { button, click, link, menu, sees, unhurried } from "./user.js";

export async function startLeague(page, teams, { weeks = 4, name = "Tuesday Mixed" } = {}) {
  await menu(page, "Leagues");
  await link(page, "Start a league").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("First date").fill("2026-09-01");
  await page.getByLabel("Weeks").fill(`${weeks}`);
  await page.getByLabel("Teams, a line each").fill(teams);
  await click(page, "Start the league");
  await sees(page, "Still to come");
}

/** Opens a tab of the league, at this week. */
export async function goTo(page, tab, week) {
  await link(page.locator(".tabs"), tab).click();
  await page.locator(`.tabs [aria-current]`, { hasText: tab }).waitFor();
  const picker = page.getByRole("combobox", { name: "Week" });
  if (!week || (await picker.inputValue()) === `${week}`) return;
  await picker.selectOption(`${week}`);
  await page.waitForURL(new RegExp(`week=${week}`));
}

export async function openMatch(page, week, team) {
  await goTo(page, "Results", week);
  await unhurried(page.locator(".league-list a", { hasText: team })).click();
  await page.locator(".grid").first().waitFor();
}

/** Types from the focused field on, with Enter after each. */
export async function typeOn(page, values) {
  for (const value of values) {
    await page.keyboard.type(`${value}`);
    await page.keyboard.press("Enter");
  }
}

export async function typeMatch(page, week, team, scores) {
  await openMatch(page, week, team);
  await page.locator(".grid .score").first().focus();
  await typeOn(page, scores);
  await saveGrid(page);
}

export async function saveGrid(page) {
  await click(page, "Save");
  await sees(page, /is saved\./);
}

export async function paste(page, week, text) {
  await goTo(page, "Results", week);
  await link(page, "Paste results").click();
  await page.getByLabel("Or paste the results").fill(text);
}

export async function savePasted(page) {
  await button(page, /^Save \d/).click();
  await sees(page, /^Saved the scores/);
}

export const unfold = (page, text) => unhurried(page.locator("summary", { hasText: text })).click();

/** Each match of the week that is open, as it is listed. */
export async function listed(page) {
  await page.locator(".league-list a").first().waitFor();
  const texts = await page.locator(".league-list a").allTextContents();
  return texts.map((text) => text.replace(/[\u2066-\u2069]/g, "").trim());
}
