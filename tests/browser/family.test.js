// A first game, at a party.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { assertAccessible } from "../support/axe.js";
import { open, openLane, profile, site, stored } from "../support/browser.js";
import { texts } from "../support/history.js";
import { button, cardValue, click, inView, moreWays, sees, tap } from "../support/user.js";

const SIX = "Mia, Leo, Emma, Noah, Lena and Grandpa";

async function playing(names, [width, height] = [360, 640]) {
  const page = await openLane(site.url, await profile({ viewport: { width, height } }));
  await page.getByLabel("Who’s playing?").fill(names);
  await page.keyboard.press("Enter");
  await page.getByLabel("Who’s playing?").blur();
  return page;
}

async function withLane(lane, [width, height], view = "") {
  const context = await profile({ viewport: { width, height } });
  await stored(await openLane(site.url, context), [{ id: "night", added: 1, text: lane.save() }]);
  const page = await open(`${site.url}${view}`, context);
  await page.locator(".sheet").waitFor();
  return page;
}

/** Shares a picture, and gives all that was drawn in it. */
async function pictureOf(page) {
  await page.evaluate(() => {
    const { drawImage, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      drawImage(image, ...rest) {
        window.drawn = decodeURIComponent(image.src);
        drawImage.call(this, image, ...rest);
      },
      fillText(text, ...rest) {
        window.drawn += text;
        fillText.call(this, text, ...rest);
      },
    });
  });
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Share a picture")]);
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
  return page.evaluate("drawn");
}

const isCutOff = (page) => page.locator(".sheet").evaluate((sheet) => sheet.scrollHeight > sheet.clientHeight);

test("names can be given beside the empty card, and a number tapped at once", async () => {
  assert.equal(await cardValue(await playing("Mia, Leo, Emma")), "Mia:\nLeo:\nEmma:");
  assert.equal(await cardValue(await playing("Adler, Kai; Berg, Jo")), "Adler, Kai:\nBerg, Jo:");
  const page = await openLane();
  await page.getByLabel("Who’s playing?").fill("Adler, Kai");
  await assertAccessible(page);
  await click(page, /as one person/);
  await page.getByLabel("Who’s playing?").fill("Bo");
  await tap(page, "X");
  assert.equal(await cardValue(page), "Adler, Kai: X\nBo:");
  assert.equal(await page.getByLabel("Who’s playing?").count(), 0);
});

test("Bowlers opens on names alone, and targets wait to be asked for", async () => {
  const page = await playing("Mia, Leo");
  await click(page, "Bowlers");
  await button(page, "Done").waitFor();
  const controls = await page
    .locator("#setup :is(input, select):visible")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(controls, ["Name of bowler 1", "Name of bowler 2", "New bowler's name"]);
  await moreWays(page, "League night");
  await button(page, "Add a Baker side").waitFor();
  assert.equal(await page.getByLabel("Game target of Mia").isVisible(), false);
});

test("six scores are in view on a phone, in game 2 as well, each with its own colour", async () => {
  const page = await playing(SIX, [390, 664]);
  for (const game of [1, 2]) {
    await page.keyboard.type("72".repeat(51));
    assert.equal(await isCutOff(page), false);
    for (const score of await page.locator("[part=score]").all()) assert.ok(await inView(score), `game ${game}`);
    await assertAccessible(page);
    await page.keyboard.type("72".repeat(9));
    await click(page, `Bowl game ${game + 1}`);
  }
  const colours = await page.locator("tbody th").evaluateAll((all) => all.map((it) => getComputedStyle(it).boxShadow));
  assert.equal(new Set(colours).size, 6);
  assert.equal(await page.locator("tr.up [part=best]").getAttribute("data-label"), "Max");
});

test("a Baker card on a phone, and a scoreboard of ten, are whole", async () => {
  const side = (name) => ({ name, lineup: [..."ABCDE"].map((initial) => `${initial} ${name}`) });
  const baker = new Lane({ bowlers: [side("Reds"), side("Blues")], points: { game: 1 } });
  const ten = new Lane({
    bowlers: [..."ABCDEFGHIJ"].map((name, seat) => ({ name, average: 150, team: seat < 5 ? "Reds" : "Blues" })),
    handicap: {},
  });
  for (const lane of [baker, ten]) {
    while (lane.state().turn) lane.roll(4);
    lane.nextGame();
    while (lane.state().turn.frame < 9) lane.roll(4);
  }
  assert.equal(await isCutOff(await withLane(baker, [390, 844])), false);
  assert.equal(await isCutOff(await withLane(ten, [1280, 720], "#board")), false);
});

test("the end is a ranking with something good about each game, and its picture is ranked and signed", async () => {
  const page = await playing("Mia, Leo, Emma");
  await page.keyboard.type(`${"1-2-9-".repeat(8)}1-2-`);
  await page.keyboard.type("x1-");
  assert.deepEqual(await texts(page, ".needs li"), []);
  await page.keyboard.type("3/1--");
  assert.deepEqual(await texts(page, ".ranking li"), [
    "1 Emma A strike in frame 9 82",
    "2 Leo A spare in frame 10 29",
    "3 Mia Best frame: 1 pin, in frame 1 10",
  ]);
  await assertAccessible(page);
  assert.match(await pictureOf(page), />1\. Emma<.*>2\. Leo<.*>3\. Mia<.*tenpin$/s);
  for (const property of ["og:title", "og:description"]) {
    assert.ok(await page.locator(`meta[property="${property}"]`).getAttribute("content"));
  }
});

test("a picture names whoever bowled the earlier games of a substitute's series", async () => {
  const lane = new Lane({ bowlers: ["Eve", "Bo"] });
  for (const seat of [0, 1]) lane.setTotal(seat, 150);
  lane.nextGame();
  lane.substitute(0, "Sam");
  while (lane.state().turn) lane.roll(4);
  assert.match(await pictureOf(await withLane(lane, [360, 640])), />1\. Sam \(after Eve\)<.*Series 230<.*>1\. Bo</s);
});

test("a match of totals prints as its recap, which breaks no name and calls no side's score shared", async () => {
  const side = (name) => ({ name, lineup: [`${name} 1`, `${name} 2`] });
  const lane = new Lane({ bowlers: [side("Featherstonehaughs"), side("Blues")], handicap: {} });
  for (const game of [1, 2, 3]) {
    for (const seat of [0, 1]) lane.setTotal(seat, 150 - seat);
    if (game < 3) lane.nextGame();
  }
  const page = await withLane(lane, [360, 640]);
  const lines = await page
    .locator(".recap tbody th")
    .first()
    .evaluate((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    });
  assert.equal(lines, 1);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await sees(page, "Match won by Featherstonehaughs, 450 to 447");
  assert.equal(await page.locator("#printout .sheet").count(), 0);
  assert.doesNotMatch(await page.locator("#printout").innerText(), /shared/);
});
