// The sheet is always in view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLane, profile, site } from "../support/browser.js";
import { addBowlers, click, inView, moreWays } from "../support/user.js";

const field = (page, label) => page.getByLabel(label, { exact: true });

/** The most that a card has to show: teams, handicap and targets, in the ninth frame. */
async function crowdedLane() {
  const page = await openLane(site.url, await profile());
  await addBowlers(page, "Christopher", "Christine", "Christina", "Di");
  await click(page, "Bowlers");
  await moreWays(page, "League night", "Teams", "Handicap");
  await page.getByText("Targets", { exact: true }).click();
  for (const average of await page.getByLabel("Average of").all()) await average.fill("150");
  await field(page, "Game target of Christina").fill("220");
  await field(page, "Series target of Christina").fill("600");
  await click(page, "Done");
  await page.keyboard.type(`${"9/8/7172".repeat(8)}xx`);
  return page;
}

async function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return { width, height };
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
        const { width } = await resize(page, size);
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
  await click(page, "Bowlers", "End game early", "End it anyway", "Bowl game 2");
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

async function laneOf(...names) {
  const page = await openLane();
  if (names.length > 0) await addBowlers(page, ...names);
  await page.keyboard.type("8172");
  return page;
}

const gapBetween = async (page, upper, lower) => {
  const [above, below] = [await page.locator(upper).last().boundingBox(), await page.locator(lower).boundingBox()];
  return below.y - above.y - above.height;
};

test("the sheet fills its room, and the prompt stands on the keypad", async () => {
  for (const names of [[], ["Ann", "Bo"], ["Ann", "Bo", "Cy"], ["Ann", "Bo", "Cy", "Di", "Ed"]]) {
    const page = await laneOf(...names);
    for (const size of ["360x640", "390x844", "820x1180", "1280x800"]) {
      const { width, height } = await resize(page, size);
      const where = `${names.length} at ${size}`;
      const last = await page.locator("tbody tr").last().boundingBox();
      const limit = width > 1000 ? height : (await page.locator("[part=status]").boundingBox()).y;
      assert.ok(limit - last.y - last.height < 24, `a hole under the sheet, ${where}`);
      assert.ok((await gapBetween(page, "[part=status]", ".keypad")) < 12, `the prompt, ${where}`);
    }
  }
});

test("frames are numbered once, by the header or by themselves", async () => {
  for (const page of [await laneOf(), await laneOf("Ann", "Bo"), await crowdedLane()]) {
    for (const size of [...SIZES, "1280x800"]) {
      await resize(page, size);
      const shown = await page.locator(".sheet").evaluate((sheet) => {
        const own = getComputedStyle(sheet.querySelector(".balls"), "::before");
        return [sheet.querySelector("thead").offsetHeight > 10, own.content === '"1"' && own.width !== "0px"];
      });
      assert.notEqual(shown[0], shown[1], size);
    }
  }
});

test("on the shortest screens, a correction leaves its frame and every button in view", async () => {
  const page = await laneOf("Christopher", "Bo");
  for (const size of ["320x460", "568x320"]) {
    await resize(page, size);
    for (const step of [/^Christopher, frame 1:/, "Pins", "Correct", "Counts"]) {
      await click(page, step);
      assert.equal(await page.evaluate("scrollY"), 0);
      for (const control of await page.locator("[aria-current], :is(.keypad, .headline, .panel) button").all()) {
        assert.ok(await inView(control), `${await control.textContent()} at ${size}, after ${step}`);
      }
    }
    await click(page, "Cancel");
  }
});

test("with large text, a team's name and figures stand apart", async () => {
  const page = await crowdedLane();
  for (const size of ["360x640", "240x680", "195x680"]) {
    await resize(page, size);
    const crowded = await page.locator("[part=team]").evaluateAll((teams) => {
      const pieces = teams.flatMap((team) => [...team.querySelectorAll("span, b")]);
      const touch = (one, other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        return a.top + 2 < b.bottom && b.top + 2 < a.bottom && a.left < b.right + 6 && b.left < a.right + 6;
      };
      return pieces.map((it) => it.scrollWidth > it.clientWidth || pieces.some((to) => to !== it && touch(it, to)));
    });
    assert.deepEqual(crowded, new Array(6).fill(false), size);
  }
});
