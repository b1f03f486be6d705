// The sheet is always in view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLane, profile, site } from "../support/browser.js";
import { addBowlers, click, inView } from "../support/user.js";

const field = (page, label) => page.getByLabel(label, { exact: true });

/** The most that a card has to show: teams, handicap and targets, in the ninth frame. */
async function crowdedLane() {
  const page = await openLane(site.url, await profile());
  await addBowlers(page, "Christopher", "Christine", "Christina", "Di");
  await click(page, "Bowlers");
  for (const label of ["League night", "Teams", "Handicap"]) await field(page, label).check();
  await page.getByText("Points, blinds and targets").click();
  for (const average of await page.getByLabel("Average of").all()) await average.fill("150");
  await field(page, "Game target of Christina").fill("220");
  await field(page, "Series target of Christina").fill("600");
  await click(page, "Done");
  await page.keyboard.type(`${"9/8/7172".repeat(8)}xx`);
  return page;
}

// The last two are a phone whose text is enlarged to 150% and 200%.
const SIZES = ["320x568", "360x640", "375x553", "568x320", "640x360", "844x390", "820x1180", "260x563", "195x422"];

test("the frames of whoever is up can be read, and the keys reached, at every size", async () => {
  const [crowded, alone] = [await crowdedLane(), await openLane()];
  await alone.keyboard.type("x".repeat(8));
  for (const page of [crowded, alone]) {
    for (const mode of ["Pins", "Counts"]) {
      await page.setViewportSize({ width: 360, height: 640 });
      await click(page, mode);
      for (const size of SIZES) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        const where = `${size}, ${mode}, ${page === alone ? "alone" : "crowded"}`;
        const frames = page === alone || width < 320 ? "[aria-current]" : "tr.up .frame button";
        for (const frame of await page.locator(frames).all()) assert.ok(await inView(frame), `a frame at ${where}`);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `width at ${where}`);
        if (width < 320) continue;
        for (const key of await page.locator("[part=key]").all()) assert.ok(await inView(key), `a key at ${where}`);
      }
    }
  }
});

test("with handicap, a row's details fit on one line at 360 px", async () => {
  const page = await crowdedLane();
  await click(page, "Bowlers", "End game early", "Bowl game 2");
  await page.keyboard.type("x".repeat(20));
  const lineCount = (details) => new Set([...details.children].map((detail) => detail.offsetTop)).size;
  assert.equal(await page.locator("tr.up .score small").evaluate(lineCount), 1);
});

test("printing cuts no name", async () => {
  const page = await crowdedLane();
  await page.setViewportSize({ width: 718, height: 1000 });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const whole = await page
    .locator("#printout [part=name]")
    .evaluateAll((names) => names.map((name) => name.clientWidth >= name.scrollWidth && name.textContent));
  assert.deepEqual(whole, ["Christopher", "Christine", "Christina", "Di"]);
  assert.equal(await page.locator("#card").isVisible(), false);
});
