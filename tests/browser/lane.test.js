// Several bowlers on one phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, openLane } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { addBowlers, button, cardValue, importFile, scores, sees, tap, typeGame } from "../support/user.js";

/** Whether the element is on the screen, with nothing over its top or bottom. */
const inView = (locator) =>
  locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      element.contains(element.getRootNode().elementFromPoint(x + width / 2, y)),
    );
  });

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
  for (const name of ["Unlock to correct", "Correct"]) await button(page, name).click();
  await tap(page, "72");
  await button(page, "Next game").click();
  await bowl("Ann", "X");
  await sees(page.locator("tbody tr").first(), "Series 100");
});

test("out of turn, leaving, undo across bowlers, and an early end in a tie", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo", "Cy");
  await button(page, "Cy, bowl now").click();
  await tap(page, "X X 72");
  assert.equal(await cardValue(page), "Ann: X\nBo: 72 ?\nCy: X");
  for (const name of ["Undo", "Undo", "Undo", "Redo"]) await button(page, name).click();
  assert.equal(await cardValue(page), "Ann: X\nBo:\nCy: X");
  for (const name of ["Bowlers", "Leave: Ann", "End game early"]) await button(page, name).click();
  await sees(page, "Ann and Cy tie on 10");
});

test("rules are chosen per game", async () => {
  const page = await openLane();
  await button(page, "Bowlers").click();
  await page.getByLabel("Rules for this game").selectOption("no-tap");
  await button(page, "Done").click();
  await page.keyboard.type("9".repeat(12));
  assert.deepEqual(await scores(page), ["300"]);
  await button(page, "Next game").click();
  await button(page, "Bowlers").click();
  await page.getByLabel("Rules for this game").selectOption("current-frame");
  await button(page, "Done").click();
  await tap(page, "X");
  await sees(page, "Series 330");
});

test("handicap and teams decide what is needed and who wins, and survive a reload", async () => {
  const page = await openLane();
  await importFile(page, "Bo: 100\nBo: 121");
  await typeGame(page, `Ann: ${GAME}\nBo: 9- 9- 9- 9- 9- 9- 9- 9- X`);
  await button(page, "Bowlers").click();
  await page.getByText("Handicap, teams and targets").click();
  await page.getByLabel("Bowl with handicap").check();
  await page.getByLabel("Average").first().fill("200");
  await button(page, "From history").last().click();
  await eventually(() => page.getByLabel("Average").last().inputValue(), "110");
  for (const seat of [0, 1]) await page.locator(`#team-${seat}`).selectOption(`${seat + 1}`);
  await button(page, "Done").click();

  // Ann has 167 + 18. Bo has 82 + 99, and each of his next two balls counts twice.
  await sees(page, "To win: 3 pins");
  await tap(page, "21");
  await page.reload();
  await sees(page, "Team 2 wins, 187 to 185");
  assert.deepEqual(await scores(page), ["167", "88"]);
});
