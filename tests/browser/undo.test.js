// Undo reverses the last thing that the user did, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, openLane, site, stored, storedBalls } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { addBowlers, button, cardValue, click, scores, sees, tap, typeGame } from "../support/user.js";

test("after a stray tap on a name or a pin, it costs no ball", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo", "Cy");
  await tap(page, "X");
  for (const stray of [["Cy, bowl now"], ["Bo, bowl now"], ["Pins", "Pin 7 standing"]]) {
    await click(page, ...stray, "Undo");
    assert.equal(await cardValue(page), "Ann: X\nBo:\nCy:");
    await sees(page, "Bo is up");
  }
  assert.equal(await button(page, "Pin 7 standing").getAttribute("aria-pressed"), "false");
});

test("in a reopened game that someone left, it takes the last ball", async () => {
  const first = await openLane();
  const bowlers = "bowler\t1\tAnn\tX X X\t\t\t\t\t\t\nbowler\t2\tBo\t7\t\t\t\t\t\tleft\n";
  await stored(first, [{ id: "0a", added: 1, text: `tenpin\t1\t1\ngame\ttraditional\t\t\t\t\t\n${bowlers}end\n` }]);
  const page = await openLane(site.url, first.context());
  await click(page, "Undo");
  assert.deepEqual(await scores(page), ["30", "7"]);
});

test("it finds a correction made 30 balls before a restart", async () => {
  const first = await openLane();
  await addBowlers(first, "Ann", "Bo");
  await first.keyboard.type("8172");
  await click(first, /^Ann, frame 1:/, "Correct");
  await first.keyboard.type(`x${"54".repeat(15)}`);
  await eventually(async () => (await stored(first))[0].text.match(/54/g).length >= 15, true);
  const page = await openLane(site.url, first.context());
  await first.close();
  for (let ball = 0; ball < 30; ball++) await page.keyboard.press("Backspace");
  assert.equal(await cardValue(page), "Ann: X\nBo: 72 ?");
  await click(page, "Undo");
  assert.equal(await cardValue(page), "Ann: 81 ?\nBo: 72 ?");
});

test("on game 1's tab, it leaves game 2 alone", async () => {
  const page = await openLane();
  await page.keyboard.type("x".repeat(12));
  await click(page, "Bowl game 2", "7", "Game 1", "Unlock");
  await click(page, "Undo");
  await sees(page, "The last change was made in game 2");
  assert.deepEqual([await scores(page), await cardValue(page)], [["300"], "7 ?"]);
});

test("a correction of the first ball can keep the second", async () => {
  const page = await openLane();
  await tap(page, "81");
  await click(page, /^Frame 1:/, "Correct", "7", "Keep the rest");
  assert.equal(await cardValue(page), "71 ?");
});

test("New series can be undone", async () => {
  const page = await openLane();
  await tap(page, "X 72");
  await click(page, "New series");
  assert.deepEqual(await scores(page), ["0"]);
  await click(page.locator("#notices"), "Undo");
  await eventually(() => cardValue(page), "X 72");
  await eventually(() => storedBalls(page), ["X 72"]);
});

test("undoing a typed game takes it out of the history", async () => {
  const page = await openLane();
  await tap(page, "X 72");
  await typeGame(page, GAME);
  await eventually(() => storedBalls(page), [GAME, "X 72"]);
  await click(page.locator("#notices"), "Undo");
  await eventually(() => storedBalls(page), ["X 72"]);
  assert.equal(await cardValue(page), "X 72");
});
