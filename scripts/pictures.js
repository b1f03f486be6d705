// `node scripts/pictures.js`, after a build: follows the guide on the page, and takes its pictures and the README's.
// It needs pngquant, which gives each a small palette.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChrome } from "./lib/browsers.js";
import { fail, root, run, which } from "./lib/shell.js";

/** @import { Page } from "playwright-core" */

const SCREEN = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5 };
/** Longer than a double tap, the second half of which the page drops. */
const PAUSE_MS = 400;
const DAY = "2026-09-01";

const TEAMS = `Reds: Ann 150, Bo 171
Blues: Ed 180, Flo 133
Greens: Gus 155, Hal 140
Golds: Cy 160, Di 145`;
const MESSAGE = "Ed 190 171 204\nFlo 128 141 119\nGus 149 172 160\nKim 131 150 144";
const OLD_SCORES = `Date,Name,Game 1,Game 2,Game 3
2026-08-25,Ann,145,167,180
2026-08-25,Bo,121,133,158
2026-08-25,Media,133,150,169`;

if (!which("pngquant")) fail("install pngquant to take the pictures");

// Text with grey edges packs smaller, and suits any screen.
const browser = await chromium.launch({ executablePath: findChrome(), args: ["--disable-lcd-text"] });

async function newPhone() {
  const page = await browser.newPage({ ...SCREEN, hasTouch: true, locale: "en-GB", reducedMotion: "reduce" });
  await page.clock.setSystemTime(`${DAY}T19:00`);
  await page.goto(pathToFileURL(join(root, "www", "index.html")).href);
  await page.locator("#card").waitFor();
  return page;
}

/**
 * Taps the buttons, links or folds with these names, in turn.
 * @param {Page} page
 * @param {...(string | RegExp)} names
 */
async function tap(page, ...names) {
  for (const name of names) {
    const [button, link] = [
      page.getByRole("button", { name, exact: true }),
      page.getByRole("link", { name, exact: true }),
    ];
    const fold = page.locator("summary", { hasText: name });
    await page.waitForTimeout(PAUSE_MS);
    await button.or(link).or(fold).filter({ visible: true }).first().click();
  }
}

/**
 * @param {Page} page
 * @param {Record<string, string>} fields what to type, by the start of each label
 */
async function fill(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await page
      .getByLabel(new RegExp(`^${label}`))
      .and(page.locator("input, textarea"))
      .fill(text);
  }
}

/**
 * @param {Page} page
 * @param {string} marks in the order that they are bowled
 */
async function bowl(page, marks) {
  // A field that has the focus would take the keys.
  await page.locator(":focus").evaluateAll((focused) => focused[0]?.blur());
  await page.keyboard.type(marks.replaceAll(" ", ""));
}

/**
 * @param {Buffer} image
 * @param {string} name of its file in `docs`
 */
function save(image, name) {
  const path = join(root, "docs", `${name}.png`);
  run(["pngquant", "--nofs", "--force", "--output", path, "64", "-"], { input: image, stdio: "pipe" });
}

/**
 * @param {Page} page
 * @param {string} name of its file in the guide
 */
async function picture(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(PAUSE_MS);
  const image = await page.screenshot();
  save(image, `guide/${name}`);
  return image;
}

/**
 * @param {Page} page
 * @param {string} selector
 */
const scrollTo = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => element.scrollIntoView());

async function keepScore() {
  const page = await newPhone();
  await fill(page, { "Who’s playing": "Mia, Leo, Emma" });
  await picture(page, "names");
  await tap(page, "Add 3");
  await bowl(page, "X 72 6/  7/ 8/ 45  9- X 7-  X 63 X  81 9/ 8");
  const card = await picture(page, "card");
  await bowl(page, "1  8/ 7- 36  X 54 9/  X 8/ 62  72 9- 7-  9/8 X72 81");
  return [card, await picture(page, "ranking")];
}

async function leagueNight() {
  const page = await newPhone();
  await fill(page, { "Who’s playing": "Ann, Bo, Cy, Di" });
  await tap(page, "Add 4", "Bowlers", "League, Baker and rules");
  for (const label of ["League night", "Teams", "Handicap"]) await page.getByLabel(label, { exact: true }).check();
  await fill(page, { "Name of team 1": "Reds", "Name of team 2": "Blues" });
  await fill(page, { "Average of Ann": "150", "Average of Bo": "171", "Average of Cy": "160", "Average of Di": "145" });
  await page.getByLabel("The match goes by").selectOption("points");
  await scrollTo(page, "#setup h2");
  await picture(page, "terms");
  await tap(page, "Done");
  await bowl(page, `${"X 9/ 8/ 72  81 X 9- 7/  7/ 9- X 81  ".repeat(3)} 9/7 X81 81 8/9`);
  await picture(page, "match");
}

async function runLeague() {
  const page = await newPhone();
  await tap(page, "Menu", "Leagues", "Start a league");
  await fill(page, { Name: "Tuesday Doubles", "Teams, a line each": TEAMS });
  await picture(page, "start");
  await tap(page, "Start the league", /Reds/);
  await page.locator(".grid .score").first().focus();
  for (const score of [160, 142, 181, 175, 203, 158, 155, 171, 149, 138, 166, 152]) {
    await page.keyboard.type(`${score}\n`);
  }
  await scrollTo(page, "header");
  await picture(page, "grid");
  await tap(page, "Save", "Paste results");
  await fill(page, { "Or paste the results": MESSAGE });
  await page.getByLabel("Who is").selectOption("substitute 2");
  await scrollTo(page, "text=Or paste the results");
  await picture(page, "paste");
  await tap(page, "Save 1 match", "See the sheet");
  // Without the offer to undo.
  await page.reload();
  await page.getByRole("table").first().waitFor();
  return picture(page, "sheet");
}

async function bringInScores() {
  const page = await newPhone();
  await tap(page, "Menu", "Add scores", "File or link");
  const file = { name: "scores.csv", mimeType: "text/csv", buffer: Buffer.from(OLD_SCORES) };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByText("Leave them out").waitFor();
  await scrollTo(page, "text=In scores.csv");
  await picture(page, "preview");
  await tap(page, "Leave them out", "Add 6 games", "Menu", "Add scores", "File or link");
  await page.getByLabel("Choose a file").setInputFiles({ ...file, buffer: Buffer.from("2026-08-25 Ann 145 167 186") });
  await page.getByText("The same night: keep mine").first().waitFor();
  await scrollTo(page, "text=games to decide");
  await picture(page, "question");
}

/** @param {Buffer[]} screens */
async function sideBySide(screens) {
  const page = await browser.newPage({ viewport: { width: 1800, height: 1000 } });
  const images = screens.map((screen) => `<img src="data:image/png;base64,${screen.toString("base64")}">`);
  await page.setContent(`<style>
    div { display: inline-flex; gap: 36px }
    img { border: 2px solid #999; border-radius: 18px }
  </style><div>${images.join("")}</div>`);
  save(await page.locator("div").screenshot({ omitBackground: true }), "scorecard");
}

try {
  const [cards, sheet] = await Promise.all([keepScore(), runLeague(), leagueNight(), bringInScores()]);
  await sideBySide([...cards, sheet]);
} finally {
  await browser.close();
}
