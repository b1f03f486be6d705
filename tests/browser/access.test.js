// The lane's views against WCAG 2.2 AA, and the card from the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { openLane, profile, site } from "../support/browser.js";
import { tour } from "../support/tour.js";
import { cardValue, tap } from "../support/user.js";

for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 640 }],
  ["dark", { width: 360, height: 640 }],
  ["light", { width: 1280, height: 800 }],
]) {
  test(`no view has a violation or scrolls sideways: ${colorScheme}, ${viewport.width} px`, async () => {
    const context = await profile({ colorScheme, viewport, reducedMotion: "reduce" });
    const page = await openLane(site.url, context);
    const found = [];
    await tour(page, async (view) => {
      found.push(...(await violations(page)).map((violation) => `${view}: ${violation}`));
    });
    assert.deepEqual(found, []);
  });
}

test("a frame is corrected from the keyboard, with the focus in sight and each ball announced", async () => {
  const page = await openLane();
  const focused = page.locator("#card button:focus");
  const tabTo = async (name) => {
    for (let stop = 0; stop < 30; stop++) {
      await page.keyboard.press("Tab");
      if ((await focused.and(page.getByRole("button", { name })).count()) > 0) return;
    }
    assert.fail(`Tab never reaches ${name}`);
  };
  await page.keyboard.type("x72");
  assert.equal(
    await page.locator("#card [aria-live]").textContent(),
    "Frame 2: 2 pins. Score 28. Next: Frame 3, ball 1.",
  );
  await tabTo(/^Frame 3:/);
  assert.notEqual(await focused.evaluate((frame) => getComputedStyle(frame).outlineStyle), "none");
  for (const key of ["Home", "Enter"]) await page.keyboard.press(key);
  await tabTo("Correct");
  await page.keyboard.press("Enter");
  await page.keyboard.type("9/");
  assert.equal(await cardValue(page), "9/ 72");
});

test("in forced colours, the current frame still stands out", async () => {
  const page = await openLane(site.url, await profile({ forcedColors: "active" }));
  await tap(page, "X");
  const look = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((frame) => ["outline", "border", "background"].map((name) => getComputedStyle(frame)[name]).join());
  assert.notEqual(await look("[aria-current]"), await look("[data-number='3']"));
});
