// The game of luck, and the way to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { open, openLane, profile, site, storedBalls } from "../support/browser.js";
import { button, cardValue, doubleTap, link, menu, scores, sees, tap } from "../support/user.js";

const report = (page) => page.locator(".luck [role=status]").textContent();

async function finish(page, roll) {
  for (let balls = 0; !(await report(page)).includes("Final"); balls++) {
    assert.ok(balls < 21);
    await roll();
    assert.match(await report(page), /^(Gutter ball|In the pocket|Head-on): (strike|spare|miss|\d pins?)[,.]/);
  }
}

test("it says where each ball hit, survives a tap too many, and stays out of real games", async () => {
  const page = await openLane();
  await tap(page, "X 7");
  await menu(page, "Play");
  await link(page, "Game of luck").click();
  await finish(page, () => button(page, "Roll").press("Enter"));
  const [ending, [score]] = [await report(page), await scores(page.locator("main"))];
  assert.ok(ending.endsWith(`Final score ${score}.`));
  await doubleTap(button(page, "Roll"));
  assert.deepEqual([await report(page), await scores(page.locator("main"))], [ending, [score]]);
  await link(page, "Back to the game").click();
  assert.deepEqual([await cardValue(page), await storedBalls(page)], ["X 7", ["X 7"]]);
});

test("a double tap rolls one ball, and a look at History keeps it", async () => {
  const page = await open(`${site.url}#luck`);
  await doubleTap(button(page, "Roll"));
  await menu(page, "History");
  await page.goBack();
  await button(page, "Roll").waitFor();
  assert.equal(await page.locator("main [data-mark]").count(), 1);
});

test("the keyboard plays one game after another, and an Enter too many wipes nothing", async () => {
  const page = await open(`${site.url}#luck`);
  const enter = () => page.keyboard.press("Enter");
  await button(page, "Roll").focus();
  await finish(page, enter);
  await enter();
  assert.match(await report(page), /Final score/);
  await page.keyboard.press("Tab");
  await enter();
  await sees(page, "Coins decide");
  assert.deepEqual(await scores(page.locator("main")), ["0"]);
  await finish(page, enter);
});

for (const colorScheme of ["light", "dark"]) {
  test(`Play and a finished game meet WCAG in the ${colorScheme}`, async () => {
    const page = await open(`${site.url}#play`, await profile({ colorScheme }));
    await sees(page, "Game of luck");
    assert.deepEqual(await violations(page), []);
    await link(page, "Game of luck").click();
    await finish(page, () => button(page, "Roll").press("Enter"));
    assert.deepEqual(await violations(page), []);
  });
}
