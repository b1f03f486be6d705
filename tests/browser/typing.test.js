// "Type or paste a game".

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, openLane } from "../support/browser.js";
import { GAME } from "../support/games.js";
import { linkOf, storedGames } from "../support/transfer.js";
import { button, cardValue, click, doubleTap, link, menu, scores, sees, tap, typeGame } from "../support/user.js";

const PUT = "Put it on the card";
const box = (page) => page.getByRole("textbox").first();

async function openTyping() {
  const page = await openLane();
  await page.clock.setFixedTime("2026-12-31T12:00");
  await menu(page, "Type or paste a game");
  return page;
}

for (const [text, value, date = "2026-12-31"] of [
  ["X 7/ 9-", "X 7/ 9-"],
  ["10 7 3 9 0", "X 7/ 9-"],
  ["7", "7 ?"],
  ["X 7/\n72", "X 7/\n72 ?"],
  ["Ann: X\nBo: -\nCy:", "Ann: X\nBo: -\nCy:"],
  ["Ann X 7/", "Ann: X 7/"],
  ["Dana: 187\nBo: 90", "Dana: = 187\nBo: = 90"],
  ["Week 2:\nAnn: X", "Ann: X"],
  ["Lane: 12\nAnn: X 7/\nTotal: 30", "Ann: X 7/"],
  ["2026-12-24\nAnn: X 7/\nBo: 7", "Ann: X 7/\nBo: 7 ?", "2026-12-24"],
  ["yesterday\nDana 187", "Dana: = 187", "2026-12-30"],
  ["Ann: X\nSunday: 9-", "Ann: X\nSunday: 9-"],
  ["Dec 15\nAnn: X", "Ann: X", "2026-12-15"],
  ["Ann: X # see #s1.intro", "Ann: X"],
  ["Monday:\nAnn: X 7/", "Ann: X 7/", "2026-12-28"],
  ["24 Dec 2026 Ann: X", "Ann: X", "2026-12-24"],
  [`Game 1\n2026-12-24\nTotal: ${GAME} = 167\nBo: = 145`, `Total: ${GAME}\nBo: = 145`, "2026-12-24"],
]) {
  test(`${JSON.stringify(text)} goes on the card, dated ${date}`, async () => {
    const page = await openTyping();
    await box(page).fill(text);
    await click(page, PUT);
    await eventually(() => cardValue(page), value);
    await eventually(async () => (await storedGames(page))[0].match(/\d{4}-\d\d-\d\d/)?.[0], date);
  });
}

test("what cannot be read is explained, and keeps the game off the card", async () => {
  const page = await openTyping();
  for (const [text, explanation] of [
    ["2026-12-24", "There are no scores in this"],
    ["3/14\nAnn: X", 'Line 1: "3/14" could be balls'],
    ["Ann: 301", "total is at most 300"],
    ["Ann: X 7/\n\nBo: X 56", "Line 3: frame 2: 6 pins fell but only 5 were standing"],
  ]) {
    await box(page).fill(text);
    await sees(page.locator("#typed-mistake"), explanation);
    assert.ok(await button(page, PUT).isDisabled());
  }
  assert.equal(await page.locator("#typed-mistake mark").textContent(), "6");
  await assertAccessible(page);
});

test("the user settles a date that could be two, and a number that could be a frame or a total", async () => {
  const page = await openTyping();
  await box(page).fill("Ann: 72");
  await eventually(() => scores(page), ["9"]);
  await page.getByLabel("These numbers are totals").check();
  await eventually(() => scores(page), ["72"]);

  await box(page).fill("1/2/2026\nAnn: X");
  await sees(page, "What would 1/2/2026 mean");
  assert.ok(await button(page, PUT).isDisabled());
  await click(page, /^Month first/, PUT);
  await eventually(() => storedGames(page), ["Ann 2026-01-02 X"]);
});

test("a weekday alone before a game is asked about", async () => {
  const page = await openTyping();
  await box(page).fill("Sunday: 145");
  await sees(page, "may be a bowler");
  assert.ok(await button(page, PUT).isDisabled());
  await click(page, "Use that name", PUT);
  await eventually(() => storedGames(page), ["Sunday 2026-12-31 145"]);
});

test("the rules of one text do not carry over to the next", async () => {
  const page = await openTyping();
  await page.getByLabel("Rules").selectOption("no-tap");
  await box(page).fill("Ann: 9 9");
  await eventually(() => scores(page), ["30"]);
  await box(page).fill("Bo: 9 0");
  await eventually(() => scores(page), ["9"]);
  await page.getByLabel("Rules").selectOption("no-tap");
  await click(page, PUT);
  await menu(page, "Type or paste a game");
  assert.equal(await page.getByLabel("Rules").inputValue(), "traditional");
});

test("a pasted link opens as a link", async () => {
  const sender = await openLane();
  await typeGame(sender, `Ann: ${GAME}`);
  const page = await openTyping();
  await box(page).fill(`Look at this! ${await linkOf(sender)}`);
  await button(page, "Save to my history").waitFor();
});

test("the text is kept through a visit elsewhere and a reload", async () => {
  const page = await openTyping();
  await box(page).fill("Ann: X 7");
  await link(page, "Back to the game").click();
  await menu(page, "Type or paste a game");
  assert.equal(await box(page).inputValue(), "Ann: X 7");
  await page.reload();
  assert.equal(await box(page).inputValue(), "Ann: X 7");
});

test("a double tap puts one game on the card, Undo takes it out of the history, and the text can be had back", async () => {
  const page = await openLane();
  await tap(page, "81");
  await menu(page, "Type or paste a game");
  await box(page).fill("Ann: X");
  await eventually(() => scores(page), ["10"]);
  await doubleTap(button(page, PUT));
  await eventually(async () => [await cardValue(page), (await storedGames(page)).length], ["Ann: X", 2]);
  await click(page.locator("#notices"), "Undo");
  await eventually(async () => [await cardValue(page), (await storedGames(page)).length], ["81 ?", 1]);
  await menu(page, "Type or paste a game");
  assert.equal(await box(page).inputValue(), "");
  await click(page, "Bring back the last text");
  assert.equal(await box(page).inputValue(), "Ann: X");
});

test("more than one game is offered to the history, each with its own bowler and date", async () => {
  const page = await openTyping();
  for (const [text, count] of [
    ["Ann: 145 167 180", 3],
    ["Game 1: X 7/\nGame 2: 9- X", 2],
    [[..."ABCDEFGHIJKLMNOPQRST"].map((letter) => `Al${letter}: 145`).join("\n"), 20],
    ["Ann: X\nANN: 9-\nBo: X", 3],
    ["2026-12-17\nAnn: 145\n2026-12-24\nBo: 120", 2],
  ]) {
    await box(page).fill(text);
    await button(page, `Add ${count} games`).waitFor();
    assert.equal(await button(page, PUT).count(), 0);
  }
  await assertAccessible(page);
  await click(page, "Add 2 games");
  await sees(page, "Added 2 games");
  assert.deepEqual(await storedGames(page), ["Ann 2026-12-17 145", "Bo 2026-12-24 120"]);

  // With no date they are today's, and so not taken for the earlier 145.
  await box(page).fill("Ann: 145 167");
  await click(page, "Add 2 games");
  await eventually(async () => (await storedGames(page)).slice(1, 3), ["Ann 2026-12-31 145", "Ann 2026-12-31 167"]);
});

test("the text that tenpin shares is read back, and a game that the history has is pointed out", async () => {
  const page = await openLane();
  await typeGame(page, `2026-12-24\nAnn: ${GAME}\nBo: 145`);
  await menu(page, "Share this series");
  const text = await page.getByLabel("The games as text").inputValue();
  await menu(page, "Type or paste a game");
  await box(page).fill(text);
  await eventually(() => scores(page), ["167", "145"]);
  await sees(page, "Your history seems to have this game already");
});

test("the balls of a game that the history has by its total can be added to it", async () => {
  const page = await openLane();
  await typeGame(page, "2026-12-24\nDana: 167");
  await menu(page, "Type or paste a game");
  await box(page).fill(`2026-12-24\nDana ${GAME}`);
  await click(page, "Update 1 game");
  await eventually(() => storedGames(page), [`Dana 2026-12-24 ${GAME}`]);
});
