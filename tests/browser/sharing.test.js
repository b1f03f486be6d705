import assert from "node:assert/strict";
import { test } from "node:test";
import readQr from "jsqr";
import { readGames } from "tenpin/files";
import { eventually, open, openLane, site, storedBalls } from "../support/browser.js";
import { format1, GAME } from "../support/games.js";
import { onDisk } from "../support/site.js";
import { addBowlers, button, cardValue, menu, scores, sees, tap, typeGame } from "../support/user.js";

const FORMAT_1 = format1("link.txt").toString().trim();

async function linkOf(page) {
  await menu(page, "Share this series");
  return page.getByLabel("Link", { exact: true }).inputValue();
}

/** What a camera would read off the screen. */
async function scan(page) {
  const png = (await page.getByRole("img", { name: "QR code" }).screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, png);
  return readQr(pixels, width, height)?.data;
}

test("a link, and its QR code, open the whole series in a fresh profile", async () => {
  const page = await openLane();
  await typeGame(page, `Zoë: ${GAME}`);
  await button(page, "Next game").click();
  await tap(page, "X 7");
  const link = await linkOf(page);
  assert.equal(await scan(page), link);
  const other = await open(link);
  await eventually(() => scores(other), ["167", "24"]);
  await sees(other, "Zoë");
});

test("a format 1 link keeps its handicap and teams, and never replaces the game in progress", async () => {
  const page = await openLane();
  await tap(page, "81");
  await page.goto(`${site.url}#${FORMAT_1}`);
  await eventually(() => scores(page), ["167", "19", "10", "24"]);
  for (const text of ["Handicap +48 = 215", "Team 2"]) await sees(page, text);
  for (const outcome of ["Saved in your", "It is already in your"]) {
    await button(page, "Save to my history").click();
    await sees(page, outcome);
  }
  assert.deepEqual([await cardValue(page), await storedBalls(page)], ["81 ?", ["81", GAME]]);
});

test("a damaged link says so", async () => {
  await sees(await open(`${site.url}#${FORMAT_1.slice(0, -9)}`), "This link is damaged");
});

test("from disk, the games are offered as text that imports whole", async () => {
  const page = await openLane(onDisk());
  await typeGame(page, `Ann: ${GAME}\nBo: ${GAME}`);
  await button(page, "Next game").click();
  await tap(page, "X 72");
  await menu(page, "Share this series");
  assert.equal(await page.getByLabel("Link").count(), 0);
  const { games, problems } = readGames(await page.getByLabel("The games as text").inputValue());
  assert.deepEqual(
    [games.map(({ bowler, notation }) => `${bowler}: ${notation}`), problems],
    [[`Ann: ${GAME}`, `Bo: ${GAME}`, "Ann: X", "Bo: 72"], []],
  );
  assert.ok(games.every(({ date }) => date !== null));
});

test("a name full of markup stays text everywhere", async () => {
  const name = `<img src=x id=injected onerror="throw 1">&amp;'`;
  const page = await openLane();
  const check = async (page) => {
    await sees(page, name);
    assert.equal(await page.locator("#injected").count(), 0);
  };
  await addBowlers(page, name, "Bo");
  await tap(page, "X");
  await check(page);
  await menu(page, "History");
  await check(page.locator(".history"));
  await menu(page, "Statistics");
  assert.equal(await page.locator(".filters option:checked").first().textContent(), name);
  await check(await open(await linkOf(page)));
});

test("printing gives every game of the series, and no controls", async () => {
  const page = await openLane();
  await typeGame(page, GAME);
  await button(page, "Next game").click();
  await tap(page, "X");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await scores(page), ["167", "10"]);
  assert.equal(await page.locator("[part=key]:visible, header button:visible").count(), 0);
});
