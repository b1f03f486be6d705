// A double tap does one thing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLane } from "../support/browser.js";
import { openSite } from "../support/host.js";
import { addBowlers, button, cardValue, click, doubleTap, sees } from "../support/user.js";

test("on the way to the next game, it bowls no ball", async () => {
  const page = await openLane();
  await page.keyboard.type("x".repeat(12));
  await doubleTap(button(page, "Bowl game 2"));
  assert.equal(await button(page, "Game 2").getAttribute("aria-pressed"), "true");
  assert.equal(await cardValue(page), "");
});

test("on any key that ends a game, it presses nothing that takes the key's place", async () => {
  for (const key of ["1", "miss", "Foul"]) {
    const page = await openLane();
    await page.keyboard.type("x".repeat(11));
    await doubleTap(button(page, key));
    await button(page, "Bowl game 2").waitFor();
    await button(page, "Unlock").waitFor();
  }
});

test("on Remove, it removes one bowler", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo", "Cy");
  await click(page, "Bowlers", "Change: Ann");
  await doubleTap(button(page, /^Remove/));
  await click(page, "Done");
  assert.equal(await cardValue(page), "Bo:\nCy:");
});

test("on Enter, it does not make the spare of a 7-10", async () => {
  const page = await openLane();
  await click(page, "Pins", "Pin 7 standing", "Pin 10 standing");
  await doubleTap(button(page, /^Enter/));
  assert.equal(await cardValue(page), "(8)[7-10]");
});

test("on the last ball of a correction, it does not bowl on", async () => {
  const page = await openLane();
  await page.keyboard.type("8172");
  await click(page, /^Frame 1:/, "Correct");
  await doubleTap(button(page, "strike"));
  assert.equal(await cardValue(page), "X 72");
});

test("on New series, it leaves the way back open", async () => {
  const page = await openLane();
  await page.keyboard.type("x");
  await doubleTap(button(page, "New series"));
  await sees(page, "The last series is kept in History");
});

test("two quick strikes are two, by count and on the deck", async () => {
  const page = await openLane();
  await doubleTap(button(page, "strike"));
  await click(page, "Pins");
  await doubleTap(button(page, /^Enter/));
  assert.equal(await cardValue(page), "X X X X");
});

test("on any key that ends a bowler's turn, it gives the next bowler no ball", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await doubleTap(button(page, "strike"));
  await click(page, "Pins");
  await doubleTap(button(page, /^Enter/));
  await page.keyboard.type("7");
  await doubleTap(button(page, "Miss"));
  assert.equal(await cardValue(page), "Ann: X 7-\nBo: X");
  await doubleTap(button(page, "Miss"));
  assert.equal(await cardValue(page), "Ann: X 7-\nBo: X --");
});

test("nor the next bowler of a side that takes turns", async () => {
  const page = await openSite('<tenpin-scorecard id="card" editable></tenpin-scorecard>');
  await page.evaluate('card.start({ bowlers: [{ name: "Reds", lineup: ["Ann", "Bo"] }] })');
  await doubleTap(button(page, "strike"));
  assert.equal(await cardValue(page), "Reds: X");
});

test("a quick tap on another key is no double tap", async () => {
  const page = await openLane();
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const key of ["7", "2", "strike"]) {
    const { x, y, width, height } = await button(page, key).boundingBox();
    const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...spot });
  }
  assert.equal(await cardValue(page), "72 X");
});
