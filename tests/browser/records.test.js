// Importing, exporting, and the statistics of what was imported.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readGames } from "tenpin/files";
import { eventually, openLane, stored } from "../support/browser.js";
import { asCsv, format1, GAME, makeGames } from "../support/games.js";
import { onDisk } from "../support/site.js";
import { button, chooseFile, importFile, menu, sees } from "../support/user.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const figure = (page, name) => page.locator(`.figures div:has(dt:text-is("${name}")) dd`).textContent();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

test("a file is previewed with its problems and a question about dates, and is added only once", async () => {
  const file = Buffer.from(`\ufeffName\tDate\tScore\nZoë\t1/2/2026\t145\nZoë\t1/2/2026\t145\nBo\t\t301`, "utf16le");
  const page = await openLane();
  await chooseFile(page, file);
  await button(page, /^Day first/).click();
  for (const text of ["1 Feb 2026", /^Line 4, left out: .*at most 300/]) await sees(page, text);
  assert.deepEqual(await stored(page), []);
  await button(page, "Add 2 games").click();
  await sees(page, "Added 2 games");

  await page.getByLabel("Choose a file").setInputFiles({ name: "again", mimeType: "text/plain", buffer: file });
  await button(page, /^Day first/).click();
  await sees(page, "All of them are already in your history");
  assert.equal((await stored(page)).length, 2);
});

test("scores can be pasted or dropped, and a workbook is named", async () => {
  const page = await openLane();
  await menu(page, "Import and export");
  await page.getByLabel("Or paste scores").fill(`Ann: ${GAME}`);
  await button(page, "Add 1 game").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["PK\x03\x04"], "scores.xlsx"));
    return data;
  });
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await sees(page, "save it as CSV");
});

test("a backup restores everything on another device, and the CSV holds every game", async () => {
  const page = await openLane();
  await importFile(page, format1("backup.json"));
  const csv = await download(page, "Export CSV");
  assert.deepEqual(readGames(csv), readGames(format1("games.csv")));
  assert.equal(csv.toString()[0], "\ufeff");

  const other = await openLane();
  await importFile(other, await download(page, "Save a backup"));
  assert.deepEqual(await stored(other), JSON.parse(format1("backup.json")).series);
});

test("the statistics of 300 games are those worked out without tenpin", async () => {
  const games = makeGames(300);
  const page = await openLane();
  await importFile(page, `${asCsv(games)}\nName,Rules,Score\nAnn,no-tap,300`);
  await menu(page, "Statistics");

  const [totals, racks] = [games.map(({ score }) => score), games.flatMap((game) => game.racks)];
  const rate = (chances, isMade) => {
    const made = chances.filter(isMade).length;
    return `${Math.round((100 * made) / chances.length)}% ${made} of ${chances.length}`;
  };
  const [shotAt, cleared] = [racks.filter((rack) => rack.length === 2), (rack) => sum(rack) === 10];
  const expected = {
    Games: 300,
    Average: Math.floor(sum(totals) / 300),
    "High game": Math.max(...totals),
    "High series": `${Math.max(...totals.map((_, index) => (index % 3 ? 0 : sum(totals.slice(index, index + 3)))))} 3 games, one day`,
    "Clean games": games.filter(({ frames }) => frames.every((frame) => /^(X|.\/)/.test(frame))).length,
    "First-ball average": (sum(racks.map(([first]) => first)) / racks.length).toFixed(2),
    Strikes: rate(racks, ([first]) => first === 10),
    Spares: rate(shotAt, cleared),
    "Single pins": rate(
      shotAt.filter(([first]) => first === 9),
      cleared,
    ),
  };
  for (const [name, value] of Object.entries(expected)) assert.equal(await figure(page, name), `${value}`, name);
  await sees(page, "No pins are recorded yet");

  await page.getByLabel("To", { exact: true }).fill("2000-01-11");
  await eventually(() => figure(page, "Average"), `${Math.floor(sum(totals.slice(0, 6)) / 6)}`);
  await page.getByLabel("To", { exact: true }).fill("");
  await page.getByLabel("Rules").selectOption("no-tap");
  await eventually(() => figure(page, "Average"), "300");
});

test("10,000 games are imported from disk in steps, and the views stay small", async () => {
  const page = await openLane(onDisk());
  page.setDefaultTimeout(120_000);
  await page.evaluate(() => {
    globalThis.progress = new Set();
    setInterval(() => globalThis.progress.add(document.querySelector("progress")?.value));
  });
  await importFile(page, asCsv(makeGames(10_000)));
  assert.ok((await page.evaluate(() => globalThis.progress.size)) > 5);

  await menu(page, "History");
  await button(page, "Older").click();
  await sees(page, "31 to 60 of 10,000 games");
  await menu(page, "Statistics");
  assert.equal(await figure(page, "Games"), "10000");
  assert.ok((await page.locator("#view *").count()) < 2000);
});
