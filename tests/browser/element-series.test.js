// <tenpin-scorecard> with a whole series: its tabs, its next game, and what it tells a spectator.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { GAME } from "../support/games.js";
import { openSite } from "../support/host.js";
import { matchUnderWay, wholeMatch } from "../support/night.js";
import { button, cardValue, click, scores, sees, tap } from "../support/user.js";

async function openCard(attributes) {
  const page = await openSite(`<form id="form"><tenpin-scorecard id="card" ${attributes}></tenpin-scorecard></form>`);
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["input", "change"]) form.addEventListener(type, ({ detail }) => heard.push([type, detail]));
  });
  return page;
}
const turnTo = (page, game) => page.getByLabel(`Game ${game}`).click();
const setSeries = (page, lane) => page.evaluate((series) => Object.assign(card, { series }).game, lane.save());
const spoken = (page) => page.locator("[aria-live]").textContent();

test("`series` outranks `value` and `rules`, and a form resets to it", async () => {
  const series = matchUnderWay().save();
  const page = await openCard(`value="X" game="1" series="${series}" rules="no-tap"`);
  assert.deepEqual([await scores(page), await page.evaluate("card.rules")], [["190", "90"], "traditional"]);
  assert.equal(await page.evaluate("card.roll(1); form.reset(); card.series"), series);
  await page.evaluate('card.setAttribute("series", "Ann: X")');
  await sees(page, /the series cannot be opened/i);
  assert.equal(await page.evaluate("card.checkValidity()"), false);
  assert.equal(await page.evaluate('card.removeAttribute("series"); card.value'), "X");
});

test("a tab changes what is shown, and nothing that a program sees", async () => {
  const lane = matchUnderWay();
  const page = await openCard(`series="${lane.save()}"`);
  await turnTo(page, 1);
  lane.roll(2);
  const seen = await page.evaluate("card.roll(2); [card.game, card.value, card.state, heard]");
  assert.deepEqual(seen, [1, `${lane}`, lane.state(), []]);
  await assert.rejects(page.evaluate("card.roll(11)"));
  lane.roll(5);
  assert.deepEqual([await setSeries(page, lane), await scores(page)], [1, ["190", "90"]]);
  await turnTo(page, 2);
  assert.deepEqual(await scores(page), ["9", "5"]);
  await turnTo(page, 1);
  assert.deepEqual([await setSeries(page, new Lane()), await setSeries(page, lane)], [1, 2]);
});

test("it shows the last game until the series has the one that `game` names", async () => {
  const [page, lane] = [await openCard('game="2"'), wholeMatch()];
  lane.nextGame();
  assert.deepEqual([await page.evaluate("card.game"), await setSeries(page, lane)], [1, 2]);
  assert.equal(await page.evaluate("card.game = null; card.game"), 3);
  await assert.rejects(page.evaluate("card.game = 1.5"), /whole number from 1/);
});

test("an editable series offers the next game, and an earlier one can be corrected", async () => {
  const page = await openCard(`editable series value="${GAME}"`);
  await click(page, "Bowl game 2");
  await tap(page, "7");
  await turnTo(page, 1);
  await page.evaluate("heard.length = 0");
  await click(page, /^Frame 3:/, "Unlock to correct", "strike");
  const [series, value, events] = await page.evaluate("[card.series, card.value, heard]");
  assert.deepEqual([Lane.open(series).state(1).bowlers[0].score, value], [179, "7 ?"]);
  assert.deepEqual(events, [
    ["input", null],
    ["change", null],
  ]);
  await click(page, "Game 2");
  await tap(page, "2");
  assert.equal(await cardValue(page), "72 ?");
});

test("a card with only a value does not offer to replace it", async () => {
  const page = await openCard(`editable value="${GAME}"`);
  await button(page, "Unlock").waitFor();
  assert.equal(await page.locator("[part=next]").count(), 0);
});

test("a spectator hears each ball, however the program gives it, and nothing else", async () => {
  const page = await openCard('value="Ann: X\nBo:"');
  for (const [change, words] of [
    ["card.roll(7)", "Bo, frame 1: 7 pins. Score 7. Next: Bo, frame 1, ball 2."],
    ['card.value = "Ann: X\\nBo: 7/"', "Bo, frame 1: spare. Score 10. Next: Ann, frame 2, ball 1."],
    ['card.setFrame(0, 2, "9-")', "Ann, frame 2: miss. Score 28. Next: Bo, frame 2, ball 1."],
    ["card.undo()", ""],
    ['card.value = "Cy: X X\\nDi: 7/"', ""],
    ['card.value = "Cy: X X X\\nDi: 7/ X"', ""],
  ]) {
    await page.evaluate(change);
    assert.equal(await spoken(page), words, change);
  }
});

test("a game that a substitute finished is won by both", async () => {
  const page = await openCard('editable value="Ann: X X X X X X X X X\nBo: = 100"');
  await page.evaluate('card.substitute(0, "Zed"); card.roll(0); card.roll(0)');
  await sees(page, "Ann / Zed wins with 240");
  assert.deepEqual(await page.locator(".name").allTextContents(), ["Ann / Zed", "Bo"]);
});

test("a form gets the whole series, which opens as a server receives it", async () => {
  const page = await openCard('name="game" editable required series=""');
  await page.evaluate("card.setTotal(0, 145); card.nextGame()");
  assert.equal(await page.evaluate("card.checkValidity()"), true);
  const sent = Object.fromEntries(await page.evaluate("card.roll(10); [...new FormData(form)]"));
  const lane = Lane.open(sent["game-series"].replaceAll("\n", "\r\n").trim());
  assert.deepEqual([sent.game, lane.state(1).bowlers[0].score, `${lane}`], ["X", 145, "X"]);
});

test("a spectator hears the first ball of a game that comes with it", async () => {
  const [page, lane] = [await openCard(""), Lane.parse(`Ann: ${GAME}`)];
  await setSeries(page, lane);
  lane.nextGame();
  lane.roll(7);
  await setSeries(page, lane);
  assert.match(await spoken(page), /frame 1: 7 pins/);
});

test("Undo on an earlier game says where the last change was", async () => {
  const page = await openCard('editable series=""');
  await page.evaluate("for (let ball = 0; ball < 12; ball++) card.roll(10); card.nextGame(); card.roll(7)");
  await turnTo(page, 1);
  await click(page, "Undo");
  await sees(page, "The last change was made in game 2");
});
