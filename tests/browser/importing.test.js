// Reading a file on the page, and putting the reading right.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, openLane, profile, site, stored } from "../support/browser.js";
import { asCsv, format1, GAME, makeGames } from "../support/games.js";
import { onDisk } from "../support/site.js";
import { listed, storedGames } from "../support/transfer.js";
import { button, chooseFile, click, importFile, menu, sees } from "../support/user.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/files/${name}`, import.meta.url));
const role = (page, letter) => page.getByLabel(`Column ${letter}`);
const row = (page, line) => page.getByRole("checkbox", { name: new RegExp(`^Row ${line}\\b`) });

async function add(page, count) {
  await button(page, `Add ${count}`).click();
  await sees(page, `Added ${count}`);
}

test("a workbook is imported with a wrong column mended, and then its other sheet", async () => {
  const page = await openLane();
  await chooseFile(page, fixture("season.xlsx"));
  await sees(page, "Found 4 games.");
  assert.ok(await page.getByLabel("League (4 games)").isChecked());
  await role(page, "E").selectOption("ignore");
  await eventually(() => listed(page), ["Zoë 3 Nov 2026 145", "Zoë 10 Nov 2026 150"]);
  const cell = (name) => page.getByRole("cell", { name }).evaluate((it) => getComputedStyle(it).textDecorationLine);
  assert.deepEqual([await cell("145"), await cell("167")], ["none", "line-through"]);
  await assertAccessible(page);
  await add(page, "2 games");
  await assertAccessible(page);

  await page.getByLabel("Practice").check();
  await page.getByLabel("League").uncheck();
  await add(page, "1 game");
  assert.deepEqual(await storedGames(page), ["Bo 99", "Zoë 2026-11-03 145", "Zoë 2026-11-10 150"]);
});

test("a table in unknown words is imported by its roles, which the next such file gets too", async () => {
  const table = (line) => `Nr,Kegler,Anlass,Leistung\n${line}`;
  const page = await openLane();
  await chooseFile(page, table("1,Ann,Liga,145"));
  await sees(page, "Found no games. Choose Score");
  assert.equal(await button(page, /^Add /).count(), 0);
  for (const [letter, name] of Object.entries({ D: "score", B: "bowler", C: "tag" }))
    await role(page, letter).selectOption(name);
  await eventually(() => listed(page), ["Ann No date · Liga 145"]);

  await page.reload();
  await chooseFile(page, table("2,Bo,Cup,99"));
  await sees(page, "as you chose for the last file");
  await eventually(() => listed(page), ["Bo No date · Cup 99"]);
  await click(page, "Start afresh");
  await sees(page, "Found no games");
  await page.reload();
  await chooseFile(page, table("2,Bo,Cup,99"));
  await sees(page, "Found no games");
});

test("lines that are taken for no table can be made one", async () => {
  const page = await openLane();
  await chooseFile(page, "Ann,x,145\nBo,x,120");

  await role(page, "C").selectOption("score");
  await eventually(() => listed(page), ["Ann No date 145", "Bo No date 120"]);
});

test("a file with no names is given a bowler, a date and rules, and any row can be unticked", async () => {
  const scores = Array.from({ length: 34 }, (_, index) => 101 + index);
  const page = await openLane();
  await chooseFile(page, `Lane,Score\n${scores.map((score) => `7,${score}`).join("\n")}`);
  await page.getByLabel("Bowler’s name").fill(" Dana ");
  await page.getByLabel("Date", { exact: true }).fill("2026-11-03");
  await page.getByLabel("Rules").selectOption("no-tap");
  for (const line of [2, 3]) await row(page, line).uncheck();
  await row(page, 3).check();
  await click(page, /^Show later rows/);
  await page.getByLabel("Row 35: 134").click();
  await sees(page, "Row 35: left out");
  await eventually(async () => (await listed(page))[0], "Dana 3 Nov 2026 · No-tap 102");
  await add(page, "32 games");
  assert.deepEqual(
    await storedGames(page),
    scores.slice(1, -1).map((score) => `Dana 2026-11-03 ${score}`),
  );
});

test("a file is previewed with its problems and a question about dates, and is added only once", async () => {
  const file = Buffer.from(`\ufeffName\tDate\tScore\nZoë\t1/2/2026\t145\nZoë\t1/2/2026\t145\nBo\t\t301`, "utf16le");
  const page = await openLane();
  await chooseFile(page, file);
  await sees(page, /^Row 4: .*at most 300, not 301. That is left out/);
  assert.ok(await button(page, "Add the games").isDisabled());
  await assertAccessible(page);
  await click(page, /^Month first/);
  await sees(page, "2 Jan 2026");
  await click(page, /^Day first/);
  await sees(page, "1 Feb 2026");
  assert.deepEqual(await stored(page), []);
  await add(page, "2 games");

  await chooseFile(page, file);
  await sees(page, "All of them are already in your history");
  assert.deepEqual(await storedGames(page), ["Zoë 2026-02-01 145", "Zoë 2026-02-01 145"]);

  // The answer is remembered, but dates that speak for themselves come first.
  await chooseFile(page, "Name\tDate\tScore\nAnn\t3/14/2026\t100");
  await eventually(() => listed(page), ["Ann 14 Mar 2026 100"]);
});

test("a doubt is a question beside its rows, and one tap settles it either way", async () => {
  const page = await openLane();
  await chooseFile(page, "Name,Game 1,Game 2\nAnn,100,110\nBo,120,90\nCy,220,200");
  await sees(page, "Found 4 games and 2 more in doubt.");
  const question = page.getByRole("group", { name: /"Cy" may be the sum/ });
  assert.match(await question.getByRole("row").innerText(), /^Row 4\s+Cy\s+220\s+200$/);
  await assertAccessible(page);
  await click(question, "Keep these 2 games");
  await button(page, "Add 6 games").waitFor();
  await click(question, "Leave them out");
  await add(page, "4 games");

  await chooseFile(page, "Kegler,Leistung\nDi,145");
  await click(page, "Read B as scores", "Use that name");
  await eventually(() => listed(page), ["Di No date 145"]);
});

test("each doubt has an answer of its own, and is not asked again once its games are in the history", async () => {
  const file = "Name,Score\nAnn,140\nBo,160\nCy,150\n\nDi,120\nEd,100\nMedia,110";
  const page = await openLane();
  const question = (name) => page.getByRole("group", { name: new RegExp(`"${name}" may be`) });
  await chooseFile(page, file);
  await click(question("Cy"), "Keep this game");
  await add(page, "5 games");

  await chooseFile(page, `${file}\n\nFay,133`);
  await sees(page, "Found 6 games and 1 more in doubt.");
  assert.deepEqual([await question("Cy").count(), await question("Media").count()], [0, 1]);
  await add(page, "1 game");
});

test("a name that was turned down is not asked for again, and one that was taken is used again", async () => {
  const page = await openLane();
  for (const [row, answer] of [
    ["Ann,145", "No name"],
    ["Bo,120", "Use that name"],
  ]) {
    await chooseFile(page, `Kegler,Score\n${row}`);
    await click(page, answer);
    await add(page, "1 game");
    await chooseFile(page, `Kegler,Score\n${row}`);
    await sees(page, "already in your history");
    assert.equal(await button(page, answer).count(), 0);
  }
});

test("one answer can be given to the other questions of its kind", async () => {
  const page = await openLane();
  await chooseFile(page, [..."ABCDEFG"].map((letter, index) => `${letter}nna\n${140 + index * index}`).join("\n"));
  await button(page, "Show more questions (2)").waitFor();
  await button(page, "Use that name").first().click();
  await click(page, "Answer the 6 like it the same way");
  await eventually(async () => (await listed(page)).at(-1), "Gnna No date 176");
});

test("a sheet with much in doubt is one question, and one tap brings its other games", async () => {
  const rows = Array.from({ length: 30 }, (_, index) => `Ann,${index < 20 ? 100 + index : 400 + index}`);
  const page = await openLane();
  await chooseFile(page, `Name,Score\n${rows.join("\n")}`);
  await sees(page, "10 of its 30 games are refused or in doubt");
  assert.deepEqual([await button(page, /^Add /).count(), await page.locator(".problems").count()], [0, 0]);
  await assertAccessible(page);
  await click(page, "Read it all the same");
  await sees(page, "Row 22 and 9 more like it");
  await add(page, "20 games");
});

test("games that may be no-tap can be taken under either rules", async () => {
  const page = await openLane();
  await chooseFile(page, "Smith Memorial no-tap\nName,Score\nAnn,245");
  await click(page, "No-tap");
  await eventually(() => listed(page), ["Ann No date · No-tap 245"]);
  await click(page, "Not no-tap");
  await eventually(() => listed(page), ["Ann No date 245"]);
});

test("every row that a problem concerns is marked and shown", async () => {
  const sound = Array.from({ length: 30 }, (_, index) => `Ann,${100 + index}`).join("\n");
  const page = await openLane();
  await chooseFile(page, `Name,Score\nBo,400\nCy,500\n${sound}\nDi,600`);
  await click(page, /^Show later rows/);
  const marked = page.getByRole("checkbox", { name: /has a problem$/ });
  await eventually(() => marked.count(), 3);
  const shown = await page.locator(".problems").getByRole("row").allInnerTexts();
  assert.deepEqual(
    shown.map((text) => text.replace(/\s+/g, " ")),
    ["Row 2 Bo 400", "Row 3 Cy 500", "Row 34 Di 600"],
  );
  await assertAccessible(page);
});

test("problems with one cause are one line", async () => {
  const page = await openLane();
  await chooseFile(page, `Name,Score\n${"Bo,b120\n".repeat(200)}Ann,145\nCy,301`);
  await sees(page, "Row 2 and 199 more like it");
  const lines = await page.locator(".problems li").allInnerTexts();
  assert.deepEqual(
    lines.map((line) => line.split(":")[0]),
    ["Row 203", "Row 2 and 199 more like it"],
  );
});

test("each bowler that was found can be unticked or respelled", async () => {
  const page = await openLane();
  await chooseFile(page, "Ann: 145\nAnne: 120\nPizza: 110");
  await page.getByLabel("Games of Pizza").uncheck();
  await page.getByLabel("Spelling of Anne").fill("Ann");
  await add(page, "2 games");
  assert.deepEqual(await storedGames(page), ["Ann 120", "Ann 145"]);
});

test("several sheets go in at once, each with a name and a date of its own", async () => {
  const page = await openLane();
  await page.clock.setFixedTime("2026-12-31T12:00");
  await chooseFile(page, fixture("a-sheet-each.ods"));
  await click(page, "Bowled by Ann", "Tick all 3 with games of their own");
  await button(page, "Bowled by Bo").waitFor();
  const names = await page.getByLabel("Bowler’s name").evaluateAll((inputs) => inputs.map(({ value }) => value));
  assert.deepEqual(names, ["Ann", ""]);
  await click(page, "Bowled by Bo", "Bowled on 15 Dec 2026");
  await assertAccessible(page);
  await add(page, "4 games");
  assert.deepEqual(await storedGames(page), ["Ann 145", "Ann 167", "Bo 120", "Cy 2026-12-15 99"]);

  await chooseFile(page, "Score\n150");
  await eventually(() => listed(page), ["No name No date 150"]);
});

test("a sheet that repeats another says so, and is not ticked with the rest", async () => {
  const page = await openLane();
  await chooseFile(page, fixture("repeated-sheets.xlsx"));
  await click(page, /^Tick all/);
  const isTicked = (label) => page.getByLabel(label).isChecked();
  assert.deepEqual([await isTicked(/^Week 1/), await isTicked(/^Copy of Week 1.*all in Week 1 too/)], [true, false]);
});

test("the encoding is named unless it is UTF-8", async () => {
  const page = await openLane();
  await chooseFile(page, Buffer.from("Name,Score\nJosé María,145", "latin1"));
  await sees(page, "taken to be in windows-1252");
});

test("scores can be pasted or dropped, and what is no scoresheet is named", async () => {
  const page = await openLane();
  await menu(page, "Add a file or a link");
  await page.getByLabel("Or paste scores").fill(`Ann: ${GAME}`);
  await button(page, "Add 1 game").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    for (const name of ["recap.pdf", "other.csv"]) data.items.add(new File(["%PDF-1.4"], name));
    return data;
  });
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
  for (const text of ["This seems to be a PDF", "In recap.pdf (file 1 of 2)"]) await sees(page, text);
  assert.equal(await button(page, /^Add /).count(), 0);

  await chooseFile(page, fixture("unpacks-to-65-mib.xlsx"));
  await sees(page, "64 MiB");
  await chooseFile(page, format1("backup.json").subarray(0, 200));
  await sees(page, "This backup is damaged or incomplete; copy it again, or save a new one.");
});

test("the reader is loaded for scores, and for nothing else", async () => {
  const page = await openLane(site.url, await profile({ serviceWorkers: "block" }));
  const hasReader = () => page.evaluate(() => "tenpin_reader" in globalThis);
  await importFile(page, format1("backup.json"));
  for (const view of ["History", "Statistics", "Type or paste a game"]) await menu(page, view);
  assert.equal(await hasReader(), false);

  await page.route("**/reader.js*", (route) => route.abort(), { times: 1 });
  await chooseFile(page, "Ann: 146");
  await sees(page, "could not be loaded");
  await click(page, "Try again");
  await add(page, "1 game");
  assert.equal(await hasReader(), true);
});

test("10,000 games are imported from disk, and the preview stays small", async () => {
  const page = await openLane(onDisk());
  page.setDefaultTimeout(120_000);
  await chooseFile(page, asCsv(makeGames(10_000)));
  await button(page, "Add 10,000 games").waitFor();
  assert.ok((await page.locator("#view *").count()) < 2000);
  await add(page, "10,000 games");
  assert.equal((await storedGames(page)).length, 10_000);
});
