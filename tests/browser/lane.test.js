// Several bowlers on one phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLane } from "../support/browser.js";
import {
  addBowlers,
  button,
  cardValue,
  changeRow,
  click,
  inView,
  moreWays,
  scores,
  sees,
  tap,
} from "../support/user.js";

test("six bowlers, with a latecomer, a correction and every kind of tenth frame", async () => {
  const page = await openLane();
  const bowl = async (name, marks) => {
    for (const mark of marks) {
      assert.equal(await page.locator(".who").textContent(), `${name} is up`);
      for (const part of [".who", "tr.up", ".keypad"]) assert.ok(await inView(page.locator(part)), `${name}: ${part}`);
      await page.keyboard.type(mark);
    }
  };
  const tenths = { Ann: "XXX", Bo: "XX7", Cy: "X7/", Di: "7/X", Ed: "X72", Flo: "7/2" };
  const names = Object.keys(tenths);
  await addBowlers(page, ...names.slice(0, 5));
  for (let frame = 1; frame <= 9; frame++) {
    if (frame === 3) {
      await addBowlers(page, "Flo");
      await bowl("Flo", "8181");
    }
    for (const name of names.slice(0, frame < 3 ? 5 : 6)) await bowl(name, "81");
  }

  await button(page, /^Bo, frame 2:/).click();
  await sees(page, "8 + 1 = 9");
  await button(page, "Correct").click();
  await tap(page, "X");
  await button(page, /^Bo, frame 2:/).click();
  await sees(page, "10 + 8 + 1 = 19");
  await button(page, "Close").click();

  for (const name of names) await bowl(name, tenths[name]);
  assert.deepEqual(await scores(page), ["111", "118", "101", "101", "100", "93"]);
  await sees(page, "Bo wins with 118");

  await button(page, /^Ann, frame 10:/).click();
  assert.equal(await button(page, "Correct").count(), 0);
  await button(page, "Unlock to correct").click();
  await tap(page, "72");
  await button(page, "Bowl game 2").click();
  await bowl("Ann", "X");
  await sees(page.locator("tr.up"), "Series 118");
  assert.match(await page.locator("tbody tr").first().textContent(), /Series 100/);
});

test("out of turn, leaving, undo across bowlers, and an early end in a tie", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo", "Cy");
  await button(page, "Cy, bowl now").click();
  await tap(page, "X X 72");
  assert.equal(await cardValue(page), "Ann: X\nBo: 72 ?\nCy: X");
  for (const name of ["Undo", "Undo", "Undo", "Redo"]) await button(page, name).click();
  assert.equal(await cardValue(page), "Ann: X\nBo:\nCy: X");
  await button(page, "Bowlers").click();
  await changeRow(page, "Ann", "Withdraw");
  await click(page, "End game early", "End it anyway");
  await sees(page, "Ann and Cy tie on 10");
});

test("rules are chosen per game", async () => {
  const page = await openLane();
  await button(page, "Bowlers").click();
  await moreWays(page);
  await page.getByLabel("Rules for this game").selectOption("no-tap");
  await button(page, "Done").click();
  await page.keyboard.type("9".repeat(12));
  assert.deepEqual(await scores(page), ["300"]);
  await button(page, "Bowl game 2").click();
  await button(page, "Bowlers").click();
  await moreWays(page);
  await page.getByLabel("Rules for this game").selectOption("current-frame");
  await button(page, "Done").click();
  await tap(page, "X");
  await sees(page, "Series 330");
});

test("a strike or spare gets a flourish that takes no taps, unless motion is reduced", async () => {
  const page = await openLane();
  const flourishes = (marks) =>
    page.locator("#card").evaluate(({ shadowRoot }, marks) => {
      const keys = [...shadowRoot.querySelectorAll("[part=key]")];
      return [...marks].map((mark) => {
        keys.find((key) => key.textContent === mark).click();
        const targets = shadowRoot.getAnimations().map(({ effect }) => effect.target);
        return targets.map((it) => `${it.dataset.mark} ${getComputedStyle(it).pointerEvents}`).join();
      });
    }, marks);
  assert.deepEqual(await flourishes("XX7/72"), ["X none", "X none", "", "/ none", "", ""]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await flourishes("X"), [""]);
  assert.equal(await page.locator(".flourish").evaluate((it) => getComputedStyle(it).opacity), "0");
});
