// What a user does on the page, and the phone that they do it on.

import { findChrome } from "../../scripts/lib/setup.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, locale: "en-GB" };
export const launchOptions = () => ({ executablePath: findChrome() });

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const cardValue = (page, selector = "#card") => page.locator(selector).evaluate((card) => card.value);
export const scores = (scope) => scope.locator("[part=score]:visible").allTextContents();
export const sees = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

const KEY_NAMES = { X: "strike", "/": "spare", "-": "miss", F: "Foul" };

export async function tap(scope, marks) {
  for (const mark of marks.replaceAll(" ", "")) await button(scope, KEY_NAMES[mark] ?? mark).click();
}

export async function addBowlers(page, ...names) {
  await button(page, "Bowlers").click();
  for (const name of names) {
    await page.getByLabel("New bowler's name").fill(name);
    await page.keyboard.press("Enter");
  }
  await button(page, "Done").click();
}

export async function menu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("link", { name, exact: true }).first().click();
  await page.getByRole("heading", { name }).waitFor();
}

export async function typeGame(page, text) {
  await menu(page, "Type or paste a game");
  await page.getByRole("textbox").fill(text);
  await button(page, "Put it on the card").click();
  await page.locator("#card").waitFor();
}

export async function chooseFile(page, contents) {
  await menu(page, "Import and export");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "scores", mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function importFile(page, contents) {
  await chooseFile(page, contents);
  await button(page, /^Add /).click();
  await sees(page, /^Added /);
}
