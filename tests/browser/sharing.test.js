import assert from "node:assert/strict";
import { test } from "node:test";
import readQr from "jsqr";
import { readGames } from "tenpin/files";
import { assertAccessible } from "../support/axe.js";
import { eventually, open, openLane, site, stored, storedBalls } from "../support/browser.js";
import { format1, GAME } from "../support/games.js";
import { openHistory, openRow } from "../support/history.js";
import { soloEntry } from "../support/series.js";
import { onDisk } from "../support/site.js";
import { linkOf, setAside, storedGames } from "../support/transfer.js";
import {
  addBowlers,
  button,
  cardValue,
  chooseFile,
  click,
  link,
  menu,
  moreWays,
  scores,
  sees,
  tap,
  typeGame,
} from "../support/user.js";

const FORMAT_1 = format1("link.txt").toString().trim();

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
  await button(page, "Bowl game 2").click();
  await tap(page, "X 7");
  const address = await linkOf(page);
  assert.equal(await scan(page), address);
  await assertAccessible(page);
  const other = await open(address);
  await eventually(() => scores(other), ["167", "24"]);
  await sees(other, "Zoë");
  await button(other, "Save to my history").waitFor();
  await assertAccessible(other);
});

test("a format 1 link keeps its handicap and teams, and never replaces the game in progress", async () => {
  const page = await openLane();
  await tap(page, "81");
  await page.goto(`${site.url}#${FORMAT_1}`);
  await eventually(() => scores(page), ["167", "19", "10", "24"]);
  for (const text of ["167 Handicap +48", "Team 2"]) await sees(page, text);
  await click(page, "Save to my history");
  await sees(page, "Added 4 games");
  await page.reload();
  await sees(page, "All of them are already in your history");
  await link(page, "Back to the game").click();
  assert.deepEqual([await cardValue(page), await storedBalls(page)], ["81 ?", ["81", GAME]]);
});

test("a link that comes again with more balls, or a corrected average, updates the games", async () => {
  const [page, other] = [await openLane(), await openLane()];
  async function send(answer) {
    await other.goto(await linkOf(page));
    await link(page, "Back to the game").click();
    if (answer) await other.getByRole("radio", { name: answer }).check();
    await click(other, "Save to my history");
    await button(other, "Undo").waitFor();
  }
  async function setAverage(average) {
    await click(page, "Bowlers");
    await moreWays(page, "League night", "Handicap");
    await page.getByLabel("Average of Ann").fill(average);
    await click(page, "Done");
  }
  await typeGame(page, "2026-11-03\nAnn: X");
  await send();
  await tap(page, "72");
  await setAverage("150");
  await send();
  await setAverage("160");
  await send(/^Take the link’s.*average 160/);
  assert.deepEqual(await storedGames(other), ["Ann 2026-11-03 X 72"]);
  assert.match((await stored(other)).find(({ removed }) => !removed).text, /\t160\t/);
});

test("a foul that the sender removed goes, and an older link does not bring it back", async () => {
  const [page, other] = [await openLane(), await openLane()];
  await tap(page, "F");
  const older = await linkOf(page);
  await link(page, "Back to the game").click();
  await click(page, "Undo");
  await tap(page, "-");
  for (const [address, said, balls] of [
    [older, "Added 1 game", "F"],
    [await linkOf(page), "Updated 1 game", "-"],
    [older, "Kept your version", "-"],
  ]) {
    await other.goto(address);
    await click(other, "Save to my history");
    await sees(other, said);
    assert.deepEqual(await storedBalls(other), [balls]);
  }
  assert.deepEqual(await setAside(other), ["F"]);
});

test("a link that lacks a game of its series says so, and deletes nothing", async () => {
  const page = await openHistory([soloEntry("Ann", "2025-11-04", [150, 160, 171])]);
  await openRow(page);
  await link(page, "Share").click();
  const other = await open(await page.getByLabel("Link", { exact: true }).inputValue());
  await click(other, "Save to my history");
  await sees(other, "Added 3 games");
  await menu(page, "History");
  await openRow(page);
  await button(page, /^Delete game 2/).click();
  await link(page, "Share").click();
  await other.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await sees(other, "The link has nothing new, and lacks 1 game that you have.");
  await sees(other.locator(".listed"), "160");
  assert.equal((await storedGames(other)).length, 3);
});

test("History shares and prints the series that was opened, whatever is on the card", async () => {
  const page = await openHistory([soloEntry("Ann", "2025-11-04", [150, GAME])]);
  await link(page, "Back to the game").click();
  await tap(page, "81");
  await menu(page, "History");
  await page.evaluate(() => Object.assign(globalThis, { print: () => dispatchEvent(new Event("beforeprint")) }));
  await openRow(page, 1);
  await click(page, "Print");
  await eventually(() => page.locator("#printout [part=score]").allTextContents(), ["150", "167"]);
  await link(page, "Share").click();
  await page.reload();
  assert.match(await page.getByLabel("The games as text").inputValue(), /^Game 1\n2025-11-04\nAnn: = 150/);
  const other = await open(await page.getByLabel("Link", { exact: true }).inputValue());
  await eventually(() => scores(other), ["150", "167"]);
  await page.goto(`${site.url}#share=none`);
  await sees(page, "That series is not in your history.");
});

test("on a shared series, Print and Share act on that series and not on the viewer's own", async () => {
  const page = await openLane();
  await tap(page, "81");
  await page.goto(`${site.url}#${FORMAT_1}`);
  await sees(page, "Zoë");
  await page.evaluate(() => Object.assign(globalThis, { print() {} }));
  await click(page, "Menu", "Print");
  await eventually(() => page.locator("#printout [part=score]").allTextContents(), ["167", "19", "10", "24"]);
  const shared = async () => {
    await menu(page, "Share this series");
    return page.getByLabel("The games as text").inputValue();
  };
  assert.match(await shared(), /Zoë/);
  await link(page, "Back to the game").click();
  assert.doesNotMatch(await shared(), /Zoë/);
});

test("a link can be pasted into Import, with the words of a message around it", async () => {
  const page = await openLane();
  await menu(page, "Add a file or a link");
  await page.getByLabel("Or paste").fill(`${site.url}#${FORMAT_1.slice(0, -9)}`);
  await sees(page, "This link is damaged");
  await page.getByLabel("Or paste").fill(`Look: ${site.url}#${FORMAT_1}. See you!`);
  await click(page, "Add 4 games");
  await sees(page, "Added 4 games");
  assert.deepEqual(await storedBalls(page), [GAME]);
});

test("a damaged link says so", async () => {
  await sees(await open(`${site.url}#${FORMAT_1.slice(0, -9)}`), "This link is damaged");
});

test("from disk, the games are offered as text that imports whole", async () => {
  const page = await openLane(onDisk());
  await typeGame(page, `Ann: ${GAME}\nBo: ${GAME}`);
  await button(page, "Bowl game 2").click();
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
  await addBowlers(page, "Ann", "Bo");
  await click(page, "Bowlers");
  await page.getByLabel("Name of bowler 1").fill(name);
  await click(page, "Done");
  await tap(page, "X");
  await check(page);
  await menu(page, "History");
  await check(page);
  await check(await open(await linkOf(page)));
  await chooseFile(page, `Name,Score\n"${name.replaceAll('"', '""')}",145`);
  await check(page.locator(".import"));
});

test("printing gives every game of the series, and no controls", async () => {
  const page = await openLane();
  await typeGame(page, GAME);
  await button(page, "Bowl game 2").click();
  await tap(page, "X");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await scores(page), ["167", "10"]);
  assert.equal(await page.locator("[part=key]:visible, header button:visible").count(), 0);
});
