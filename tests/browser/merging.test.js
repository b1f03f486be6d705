// What an import does to the history, taking it back, and backups.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readGames } from "tenpin/files";
import { assertAccessible } from "../support/axe.js";
import { eventually, fillStorage, openLane, profile, site, stored } from "../support/browser.js";
import { format1, GAME } from "../support/games.js";
import { download, setAside, storedGames } from "../support/transfer.js";
import { button, chooseFile, click, doubleTap, importFile, link, menu, sees, tap } from "../support/user.js";

const CORRECTED = GAME.replace("9-", "81");
const dated = (...lines) => ["2026-11-03", ...lines].join("\n");

test("the preview tells new from changed and already there, and Undo takes all of it back", async () => {
  const page = await openLane();
  await importFile(page, dated("Ann: 167", "Bo: 120"));
  const before = await stored(page);
  await chooseFile(page, dated(`Ann: ${GAME}`, "BO: 120", "Cy: 99"));
  await button(page, "Add 1 game and update 1").waitFor();
  assert.deepEqual(await page.locator("summary").allTextContents(), [
    "1 new game",
    "1 to update with the file’s balls or lane",
    "1 already in your history",
  ]);
  await doubleTap(button(page, "Add 1 game and update 1"));
  await sees(page, "Added 1 game and updated 1. 1 game was there already.");
  assert.deepEqual(await storedGames(page), [`Ann 2026-11-03 ${GAME}`, "Bo 2026-11-03 120", "Cy 2026-11-03 99"]);
  await doubleTap(button(page, "Undo"));
  await button(page, "Add 1 game and update 1").waitFor();
  assert.deepEqual(await stored(page), before);
});

test("an import can still be undone after a reload and another import, and only once", async () => {
  const page = await openLane();
  await importFile(page, "Ann: 145");
  await importFile(page, "Bo: 120\nCy: 99");
  const listed = () => page.locator(".earlier-imports li:visible").count();
  await eventually(listed, 1);
  await page.reload();
  await eventually(listed, 2);
  await button(page.locator("li", { hasText: "added 1 game" }), /^Undo/).click();
  await eventually(() => storedGames(page), ["Bo 120", "Cy 99"]);
  await eventually(listed, 1);
});

for (const [answer, action, kept, aside] of [
  ["take the file’s score", "Update 1 game", [CORRECTED], [GAME]],
  ["Two games", "Add 1 game", [CORRECTED, GAME], []],
]) {
  test(`other scores for a night are asked about, and nothing is lost: ${action}`, async () => {
    const page = await openLane();
    await importFile(page, dated(`Ann: ${GAME}`));
    await chooseFile(page, dated(`Ann: ${CORRECTED}`));
    for (const text of ["Ann: is this the same game?", "In place of 167", "1 question still to answer"])
      await sees(page, text);
    assert.equal(await page.getByRole("radio", { checked: true }).count(), 0);
    assert.ok(await button(page, "Add the games").isDisabled());
    await assertAccessible(page);
    await page.getByRole("radio", { name: answer }).check();
    await click(page, action);
    await button(page, "Undo").waitFor();
    assert.deepEqual(
      [await storedGames(page), await setAside(page)],
      [kept.map((balls) => `Ann 2026-11-03 ${balls}`), aside.map((balls) => `Ann: ${balls}`)],
    );
  });
}

test("a sheet that comes again with a name and a year mended is a question a night, and adds no copy", async () => {
  const page = await openLane();
  const sheet = (ann, year) =>
    `Name,Date,Game 1,Game 2,Game 3\n${ann},2026-11-03,145,150,181\nBo,${year}-11-03,117,125,`;
  await importFile(page, sheet("An", 2025));
  await chooseFile(page, sheet("Ann", 2026));
  for (const text of ["Ann: is this the same night?", "your history stays as it is"]) await sees(page, text);
  await click(page, "Keep both of each");
  await button(page, "Add 5 games").waitFor();
  await click(page, "Take all the file’s", "Update 5 games");
  const games = ["Ann 145", "Ann 150", "Ann 181", "Bo 117", "Bo 125"].map((game) => game.replace(" ", " 2026-11-03 "));
  await eventually(() => storedGames(page), games);
});

test("one tap answers the open questions and spares the ticked one, and the confirmation counts everything", async () => {
  const page = await openLane();
  await importFile(page, dated("Ann: 150 163 171", "Bo: 140", "Cy: 130", "Di: 120"));
  await chooseFile(page, dated("Anm: 150 163 171", "Bo: 99", "Cy: 98", "Di: 120", "Ed: 120"));
  await sees(page, "2 questions still to answer");
  await assertAccessible(page);
  await doubleTap(button(page, "Keep both of each"));
  await button(page, "Add 3 games").waitFor();
  await page.getByLabel("Also for the 1 question that came ticked").check();
  await button(page, "Add 6 games").waitFor();
  await click(page, "Keep all mine", "Add 1 game");
  await sees(page, "Added 1 game. 4 games were there already. 2 games were left out, since you kept your own.");
  assert.equal((await storedGames(page)).length, 7);
});

test("a name in two spellings is one name in History", async () => {
  const page = await openLane();
  await importFile(page, dated("Ann: 150", "ann: 163"));
  await menu(page, "History");
  await sees(page, "163");
  assert.doesNotMatch(await page.locator("main").innerText(), /Ann \/ ann/);
});

test("of three tabs that import one file at once, one adds it and says so", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const rows = Array.from({ length: 600 }, (_, index) => `Ann,${2000 + (index % 25)}-11-03,${100 + (index % 199)}`);
  const pages = [];
  for (let count = 0; count < 3; count++) {
    pages.push(await openLane(site.url, context));
    await chooseFile(pages[count], ["Name,Date,Score", ...rows].join("\n"));
    await button(pages[count], "Add 600 games").waitFor();
  }
  const at = Date.now() + 1000;
  const press = (add, at) => setTimeout(() => add.click(), at - Date.now());
  await Promise.all(pages.map((page) => button(page, "Add 600 games").evaluate(press, at)));
  const said = (page) => page.getByText(/^(Added 600 games|All of them are already)/).textContent();
  assert.deepEqual((await Promise.all(pages.map(said))).sort(), [
    "Added 600 games.",
    ...Array(2).fill("All of them are already in your history."),
  ]);
  assert.equal((await storedGames(pages[0])).length, 600);
});

test("a file that another tab adds meanwhile is not added twice", async () => {
  const context = await profile();
  const [page, other] = [await openLane(site.url, context), await openLane(site.url, context)];
  await chooseFile(page, "Ann: 145");
  await button(page, "Add 1 game").waitFor();
  await importFile(other, "Ann: 145");
  await page.bringToFront();
  await sees(page, "It is already in your history");
  assert.deepEqual(await storedGames(page), ["Ann 145"]);
});

test("a backup restores everything on another device, and the CSV and the backup are the same games", async () => {
  const page = await openLane();
  await importFile(page, format1("backup.json"));
  await menu(page, "Back up");
  const [csv, backup] = [await download(page, "Export CSV"), await download(page, "Save a backup")];
  assert.deepEqual(readGames(csv), readGames(format1("games.csv")));
  assert.equal(csv.toString()[0], "\ufeff");

  const other = await openLane();
  await importFile(other, backup);
  assert.deepEqual(await stored(other), await stored(page));

  const third = await openLane();
  await importFile(third, csv);
  await chooseFile(third, backup);
  await third.getByRole("radio", { name: "The same game" }).check();
  await click(third, /^Update /);
  await sees(third, /^Updated /);
  assert.deepEqual(await storedGames(third), await storedGames(page));
});

test("with storage full an import says so and changes nothing, and a backup holds the unsaved game", async () => {
  const page = await openLane();
  await importFile(page, "Ann: 145");
  await link(page, "Back to the game").click();
  await fillStorage(page);
  await tap(page, "X 72");
  await sees(page, "Not saving");
  await chooseFile(page, "Bo: 120");
  await click(page, "Add 1 game");
  await sees(page.locator(".import"), /storage is full/i);
  assert.deepEqual(await storedGames(page), ["Ann 145"]);

  const other = await openLane();
  await menu(page, "Back up");
  await importFile(other, await download(page, "Save a backup"));
  assert.match((await storedGames(other)).join(), /^\S+ X 72,Ann 145$/);
});

test("a backup holds the game even where the browser allows no storage", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const page = await openLane(site.url, context);
  await tap(page, "X 72");
  await click(page, "Back up");
  assert.match(`${await download(page, "Save a backup")}`, /X 72/);
  await sees(page, "only the games that this tab holds");
});

test("an empty history exports nothing, and a home-screen app hands files to the share sheet", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    const original = matchMedia;
    globalThis.matchMedia = (query) => original(query.includes("standalone") ? "all" : query);
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(globalThis, { shared: await files[0].text() });
  });
  const page = await openLane(site.url, context);
  await menu(page, "Back up");
  await click(page, "Save a backup");
  await sees(page, "There are no games to export yet");
  await importFile(page, "Ann: 145");
  await menu(page, "Back up");
  await click(page, "Save a backup");
  await eventually(() => page.evaluate(() => globalThis.shared?.includes("Ann")), true);
});

test("an import whose games a later one updated is undone after that one", async () => {
  const page = await openLane();
  await importFile(page, dated("Anm: 150 160 170"));
  await chooseFile(page, dated("Ann: 150 160 170"));
  await page.getByLabel("take the file’s name").check();
  await click(page, "Update 3 games");
  await sees(page, "Undo the later update first");
  await click(page, "Undo");
  await click(page, /^Undo the import/);
  await eventually(() => storedGames(page), []);
});
