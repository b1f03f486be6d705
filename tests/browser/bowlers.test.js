// The Bowlers dialog: games stay with who bowled them, and nothing typed is dropped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLane } from "../support/browser.js";
import { addBowlers, button, changeRow, click, moreWays, sees } from "../support/user.js";

const PERFECT = "x".repeat(12);
const field = (page, label) => page.getByLabel(label, { exact: true });
const names = (page) => page.locator("#card [part=name]").allTextContents();
const isOpen = (page) => page.locator("#setup").isVisible();

test("a name added in game 2 does not take an unnamed game 1", async () => {
  const page = await openLane();
  await page.keyboard.type(PERFECT);
  await click(page, "Bowl game 2");
  await addBowlers(page, "Bob");
  assert.deepEqual(await names(page), ["Bowler 1", "Bob"]);
  await click(page, "Game 1");
  assert.deepEqual(await names(page), ["Score"]);
});

test("typing in a name's field respells it in every game, and keeps the average", async () => {
  const page = await openLane();
  await addBowlers(page, "Bbo");
  await page.keyboard.type(PERFECT);
  await click(page, "Bowl game 2", "Bowlers");
  await moreWays(page, "League night");
  await field(page, "Average of Bbo").fill("150");
  await click(page, "Done", "Bowlers");
  await field(page, "Name of bowler 1").fill("Bob");
  await moreWays(page, "League night");
  assert.equal(await field(page, "Average of Bob").inputValue(), "150");
  await click(page, "Done", "Change the finished game", "Game 1");
  assert.deepEqual(await names(page), ["Bob"]);
});

test("a finished game's line-up is locked, and Done still closes", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await page.keyboard.type("xx");
  await click(page, "Bowlers");
  await changeRow(page, "Bo", "Withdraw");
  await field(page, "New bowler's name").fill("Cy");
  await click(page, "Add", "End game early", "End it anyway", "Bowlers");
  assert.deepEqual(await names(page), ["Ann", "Bo", "Cy"]);
  for (const control of [field(page, "Name of bowler 1"), field(page, "New bowler's name"), button(page, "Change: Bo")])
    assert.ok(await control.isDisabled());
  await click(page, "Done");
  await page.locator("#setup").waitFor({ state: "detached" });
});

test("Done takes figures as people write them, and stays open on one that it refuses", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann");
  await click(page, "Bowlers");
  await moreWays(page, "League night", "Handicap");
  await field(page, "Percent").fill("80%");
  for (const [typed, message] of [
    ["17o", 'The average of Ann must be a number, not "17o"'],
    ["1720", /average.*300/],
  ]) {
    await field(page, "Average of Ann").fill(typed);
    await click(page, "Done");
    await sees(page.locator("#setup"), message);
  }
  await field(page, "Average of Ann").fill("172.4");
  await click(page, "Done");
  await sees(page, "Handicap 80% of 220");
  assert.equal(await page.locator(".score b").textContent(), "38");
});

test("a name cannot join twice in another letter case or Unicode form", async () => {
  const page = await openLane();
  await addBowlers(page, "Émile");
  await click(page, "Bowlers");
  await field(page, "New bowler's name").fill("e\u0301mile");
  await click(page, "Done");
  await sees(page, "There is already a bowler called");
  assert.ok(await isOpen(page));
});

test("a right-to-left override in a name turns no number around", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann\u202e", "Bo");
  await page.keyboard.type("x--".repeat(9));
  await page.keyboard.type("x81--");
  assert.equal(await page.locator(".result").textContent(), "Ann wins with 287");
  assert.doesNotMatch(await page.locator("#card").evaluate((card) => card.shadowRoot.textContent), /\u202e/);
});

test("the order changes from this game on, and each bowler keeps their games", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await page.keyboard.type(`${"x--".repeat(9)}xxx--`);
  await click(page, "Bowl game 2", "Bowlers");
  await changeRow(page, "Bo", "Move up");
  await click(page, "Done");
  assert.deepEqual(await names(page), ["Bo", "Ann"]);
  await sees(page.locator("#card tbody tr").last(), "Series 300");
  await click(page, "Game 1");
  assert.deepEqual(await names(page), ["Ann", "Bo"]);
});

test("a total is entered by the button beside it, for a number pad that has no key to do so", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await changeRow(page, "Ann", "Total only");
  await click(page, "Done");
  await page.locator("#card input").fill("160");
  await click(page, "Enter");
  await sees(page, "Final score 160");
});
