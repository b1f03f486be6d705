// A tap acts where the user is looking, and a correction never ends without a word.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLane } from "../support/browser.js";
import { openSite } from "../support/host.js";
import { addBowlers, button, cardValue, click, sees, tap } from "../support/user.js";

/** Bo is up, with two pins standing. */
const openCard = () => openSite('<tenpin-scorecard id="card" editable value="Ann: 72 X\nBo: X 8"></tenpin-scorecard>');

test("a ball goes to the frame that is open, by count or on the deck", async () => {
  const page = await openCard();
  await click(page, /^Ann, frame 1:/);
  await sees(page, "The next ball replaces it");
  assert.match(await page.locator("[aria-current]").getAttribute("aria-label"), /^Ann, frame 1:/);
  await tap(page, "9/");
  assert.equal(await cardValue(page), "Ann: 9/ X\nBo: X 8");
  await click(page, "Pins", "Pin 4 standing", /^Ann, frame 2:/);
  await click(page, "Pin 1 standing", "Pin 2 standing", "Pin 3 standing", /^Enter/, "Miss");
  assert.equal(await cardValue(page), "Ann: 9/ 7[1-2-3]-\nBo: X 8");
});

test("a look at a frame changes nothing, and the frame that is up just goes on", async () => {
  const page = await openCard();
  await click(page, /^Ann, frame 1:/, "Close");
  assert.ok(await button(page, "9").isDisabled());
  await click(page, /^Bo, frame 2:/, "1");
  assert.equal(await cardValue(page), "Ann: 72 X\nBo: X 81");
});

test("a frame that was open before the card took keys takes none", async () => {
  const page = await openCard();
  await page.evaluate("card.editable = false");
  await click(page, /^Ann, frame 1:/);
  await page.evaluate("card.editable = true");
  assert.equal(await page.locator("[aria-expanded=true]").count(), 0);
});

test("a name or another frame waits for a correction, and says so", async () => {
  const page = await openCard();
  await click(page, /^Ann, frame 1:/, "Correct");
  for (const [stray, key] of [
    ["Bo, bowl now", "8"],
    [/^Bo, frame 1:/, "1"],
  ]) {
    await click(page, stray);
    await sees(page, "Finish or cancel the correction first.");
    await tap(page, key);
  }
  assert.equal(await cardValue(page), "Ann: 81 X\nBo: X 8");
});

test("a program's ball that ends a correction says so, and Cancel does not", async () => {
  const page = await openCard();
  await click(page, /^Ann, frame 1:/, "8", "Cancel");
  assert.equal(await page.getByRole("alert").textContent(), "");
  await click(page, /^Ann, frame 1:/, "8");
  await page.evaluate("card.roll(1)");
  await sees(page, "the correction was cancelled");
});

test("after a correction in another game, Undo says where that is, and works there", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann");
  await page.keyboard.type("x".repeat(12));
  await click(page, "Bowl game 2", "7", "Game 1", /^Ann, frame 1:/, "Unlock to correct", "8", "Game 2");
  await sees(page, "Finish or cancel the correction first.");
  await click(page, "1", "Game 2", "Undo");
  await sees(page, "The last change was made in game 1.");
  await click(page, "Game 1", "Unlock", "Undo");
  await sees(page, "Final score 300");
});

test("after Escape, the focus ring goes to the frame that takes the next ball", async () => {
  const page = await openCard();
  await click(page, /^Ann, frame 1:/);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".frame :focus").getAttribute("aria-current"), "step");
});
