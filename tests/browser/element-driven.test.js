// <tenpin-scorecard> in the hands of a program: its methods, state, series and events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { GAME } from "../support/games.js";
import { openSite } from "../support/host.js";
import { button, cardValue, click, scores, tap } from "../support/user.js";

const MATCH = {
  bowlers: [
    { name: "Ann", average: 150, team: "Owls" },
    { name: "Bo", average: 120, team: "Foxes" },
  ],
  handicap: { percent: 100 },
  points: { game: 1 },
};

async function openCard(attributes = "") {
  const page = await openSite(`<tenpin-scorecard id="card" ${attributes}></tenpin-scorecard>`);
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["input", "change"]) {
      document.addEventListener(type, ({ detail, target }) => heard.push([type, target.value, detail]));
    }
  });
  return page;
}

const heard = (page) => page.evaluate("heard.splice(0)");
const both = (value, detail) => [
  ["input", value, detail],
  ["change", value, detail],
];
const refusal = (page, call) => page.evaluate(`try { ${call}; "accepted" } catch (error) { error.code }`);

test("its methods do what Lane's do, on a card that is not editable, and fire no event", async () => {
  const [page, lane] = [await openCard(), new Lane(MATCH)];
  await page.evaluate((options) => card.start(options), MATCH);
  const calls = [
    ["roll", 10],
    ["rollLeaving", [7, 10]],
    ["foul"],
    ["setFrame", 0, 1, "9/"],
    ["undo"],
    ["redo"],
    ["redo"],
  ];
  for (const [name, ...values] of [...calls, ...new Array(36).fill(["roll", 4]), ["nextGame"], ["roll", 7]]) {
    const call = ([name, values]) => [card[name](...values), card.value, card.state];
    assert.deepEqual(await page.evaluate(call, [name, values]), [lane[name](...values), `${lane}`, lane.state()], name);
  }
  assert.deepEqual([await scores(page), await heard(page)], [["7", "0"], []]);
});

test("a series passes between cards and Lanes, with its rules, and a value begins another", async () => {
  const [page, lane] = [await openCard(), new Lane({ ...MATCH, rules: "no-tap" })];
  lane.roll(9);
  await page.evaluate((saved) => Object.assign(card, { series: saved }).roll(9), lane.save());
  lane.roll(9);
  // What a framework hands back, or a store that is still empty, costs nothing.
  await page.evaluate("card.value = card.value; card.series = card.series; card.series = null");
  assert.deepEqual(await page.evaluate("[card.rules, card.series]"), ["no-tap", lane.save()]);
  assert.deepEqual(await page.evaluate('card.value = "Cy: 9"; [card.value, card.state.teams]'), ["Cy: X", []]);
  assert.equal(await page.evaluate("card.start(); card.state.rules"), "no-tap");
});

test("a change of rules keeps a series' handicaps", async () => {
  const page = await openCard();
  await page.evaluate((options) => card.start(options), MATCH);
  const total = (change) => page.evaluate(`${change}; card.state?.bowlers[0].total`);
  assert.equal(await total('card.roll(10); card.rules = "current-frame"'), 100);
  assert.equal(await total('card.rules = "candlepin"'), undefined);
  assert.equal(await total('card.rules = "traditional"'), 80);
});

test("a refused call changes nothing, and a bad value has no state", async () => {
  const page = await openCard('value="Ann: 7"');
  const before = await page.evaluate("card.series");
  for (const [call, code] of [
    ["card.roll(4)", "too-many-pins"],
    ["card.setFrame(1, 1, 'X')", "invalid-argument"],
    ["card.nextGame()", "invalid-argument"],
    ["card.start({ bowlers: [] })", "invalid-argument"],
    ["card.series = 'Ann: X'", "invalid-argument"],
  ]) {
    assert.deepEqual([await refusal(page, call), await page.evaluate("card.series")], [code, before], call);
  }
  assert.deepEqual(await page.evaluate('card.value = "X 56"; [card.state, card.series]'), [null, null]);
  assert.deepEqual([await refusal(page, "card.undo()"), await cardValue(page)], ["too-many-pins", "X 56"]);
  assert.deepEqual(await page.evaluate("card.start(); [card.value, card.checkValidity()]"), ["", true]);
});

test("a user's change fires input and then change, with the ball if it was one", async () => {
  const page = await openCard('editable value="Ann: X\nBo:"');
  await tap(page, "8");
  const roll = { pins: 8, mark: "8", foul: false, split: false, standing: null };
  assert.deepEqual(await heard(page), both("Ann: X\nBo: 8 ?", { seat: 1, frame: 1, roll }));
  await page.keyboard.type("9");
  await click(page, "Pins", "Counts");
  assert.deepEqual(await heard(page), []);
  await click(page, "Undo");
  assert.deepEqual(await heard(page), both("Ann: X\nBo:", null));
});

test("a total that the user types fires each event once", async () => {
  const page = await openCard('editable value="Ann: = 145\nBo:"');
  await page.getByLabel("Total of Ann").fill("150");
  await page.keyboard.press("Enter");
  assert.deepEqual(await heard(page), both("Ann: = 150\nBo:", null));
});

test("a correction under way is in the state, and takes no program's ball", async () => {
  const page = await openCard('editable value="X 72"');
  await button(page, /^Frame 1:/).click();
  await click(page, "Correct", "9");
  assert.equal(await page.evaluate("card.value"), "9? 72");
  assert.notDeepEqual(await heard(page), []);
  assert.equal(await refusal(page, "card.roll(11)"), "invalid-pins");
  assert.equal(await button(page, "Cancel").count(), 1);
  assert.equal(await page.evaluate("card.roll(1); card.value"), "X 72 1");
});

test("a listener may start the next game at the last ball", async () => {
  const page = await openCard(`editable value="${GAME.slice(0, -1)}"`);
  await page.evaluate('card.addEventListener("change", () => card.state.complete && card.nextGame())');
  await tap(page, "1X");
  assert.deepEqual(await page.evaluate("[card.state.game, card.state.bowlers[0].series]"), [2, 177]);
});
