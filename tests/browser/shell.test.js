// The bar, the menu and the recap around the card.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, open, openLane, profile, site } from "../support/browser.js";
import { texts } from "../support/history.js";
import { addBowlers, click, importFile, link, menu, moreWays, sees } from "../support/user.js";

test("the menu has one way to add scores, with a tab for each kind, and a picture beside the link", async () => {
  const page = await openLane();
  await page.keyboard.type("x");
  await click(page, "Menu");
  assert.deepEqual(await texts(page, "#menu section:nth-child(2) :is(a, button)"), [
    "Send a link",
    "Picture",
    "Scoreboard",
  ]);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Picture")]);
  assert.match(download.suggestedFilename(), /game-1\.png$/);
  await menu(page, "Add scores");
  for (const [tab, hash] of [
    ["Text", "#type"],
    ["File or link", "#files"],
  ]) {
    await link(page, tab).click();
    await page.locator(`.tabs [aria-current][href="${hash}"]`).waitFor();
  }
  await assertAccessible(page);
});

test("what is half typed under Add scores survives a look at another tab", async () => {
  const page = await openLane();
  await menu(page, "Add scores");
  const tabs = [
    ["Totals", page.getByLabel("Game 1"), "15"],
    ["Text", page.getByLabel("A line for each bowler"), "Ann: X 7"],
    ["File or link", page.getByLabel("Or paste scores or a link"), "Ann 150"],
  ];
  for (const [tab, field, text] of tabs) {
    await link(page.locator(".tabs"), tab).click();
    await field.fill(text);
  }
  for (const [tab, field, text] of tabs) {
    await link(page.locator(".tabs"), tab).click();
    assert.equal(await field.inputValue(), text);
  }
});

test("the bar and a view have the same margins", async () => {
  for (const width of [360, 1280]) {
    const page = await open(`${site.url}#play`, await profile({ viewport: { width, height: 800 } }));
    const [bar, title] = [await page.locator(".bar").boundingBox(), await page.locator("#title").boundingBox()];
    assert.deepEqual([title.x, title.width], [bar.x, bar.width]);
  }
});

test("the page's text follows the browser's font size", async () => {
  const page = await open(`${site.url}#history`);
  await sees(page.locator("main"), "No games yet");
  const sizes = () =>
    page
      .locator(":is(h1, h2, p, a, button):visible")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).fontSize));
  const usual = await sizes();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  const enlarged = usual.map((size) => `${Number.parseFloat(size) * 1.5}px`);
  await eventually(sizes, enlarged);
});

test("History's columns grow with its text, and the month picker shows its year", async () => {
  const page = await open(site.url);
  await importFile(page, "2026-09-01 Ann 167 100\n2026-08-01 Ann 150");
  await menu(page, "History");
  await page.setViewportSize({ width: 640, height: 360 });
  const column = page.locator(".glance .each > span").first();
  const usual = (await column.boundingBox()).width;
  const browser = await page.context().newCDPSession(page);
  for (const standard of [16, 24]) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await eventually(async () => (await column.boundingBox()).width, (usual * standard) / 16);
    const [given, needed] = await page.getByLabel("Go to month").evaluate((picker) => {
      const given = picker.offsetWidth;
      picker.style.width = "max-content";
      const needed = picker.offsetWidth;
      picker.style.width = "";
      return [given, needed];
    });
    assert.ok(given >= needed, `${given} px of ${needed}`);
  }
});

test("with large text, the name gives way to the buttons", async () => {
  const page = await openLane();
  const [name, bowlers] = await page.evaluate(() => {
    document.querySelector("h1").style.fontSize = "40px";
    const link = document.querySelector("h1 a").getBoundingClientRect();
    return [link.right, document.querySelector(".bar button").getBoundingClientRect().left];
  });
  assert.ok(name <= bowlers);
  assert.ok(
    await page.locator("h1 a").evaluate((link) => link.lastChild.offsetTop - link.offsetTop >= link.clientHeight),
  );
});

test("Back keeps a name that was typed under Bowlers, whether it leaves the view or the page", async () => {
  const page = await open(`${site.url}#play`);
  await link(page, "Back to the game").click();
  for (const [name, leave] of [
    ["Ann", () => page.goBack().then(() => link(page, "Back to the game").click())],
    ["Bo", () => page.goto("about:blank").then(() => page.goBack())],
  ]) {
    await click(page, "Bowlers");
    await page.getByLabel("New bowler's name").fill(name);
    await leave();
    await sees(page.locator("#card"), name);
  }
});

test("after one game the recap has the teams' scores, and a cheer keeps its stars on its line", async () => {
  const page = await openLane();
  await addBowlers(page, "Annabelle Longname", "Bo");
  await click(page, "Bowlers");
  await moreWays(page, "League night", "Teams");
  await click(page, "Done");
  await page.keyboard.type(`${"x9/".repeat(9)}xxx72`);
  assert.match(await page.locator(".recap").textContent(), /Annabelle Longname.*300.*Bo.*178/);
  const [banner, words] = await page
    .locator(".cheer")
    .evaluate((cheer) => [cheer.clientHeight, cheer.firstChild.clientHeight]);
  assert.ok(banner < words + 16, `${banner} around ${words}`);
});
