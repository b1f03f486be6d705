// Several files at once, and a tag for a whole file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, openLane } from "../support/browser.js";
import { glances, show } from "../support/history.js";
import { listed, storedGames } from "../support/transfer.js";
import { button, chooseFile, click, menu, sees } from "../support/user.js";

const tagField = (page) => page.getByLabel("Tag for all the new games");

test("several files are taken in turn, and one that is skipped or unreadable holds up no other", async () => {
  const files = {
    "a.txt": "2026-11-03 Ann 145",
    "b.zip": "PK\x03\x04",
    "c.txt": "Cy 199",
    "d.txt": "2026-11-10 Bo 150",
  };
  const page = await openLane();
  await menu(page, "Add a file or a link");
  await page
    .getByLabel("Choose a file")
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await sees(page, "In a.txt (file 1 of 4)");
  await tagField(page).fill("Cup");
  await click(page, "Add 1 game");
  await button(page, "Go on to b.zip").waitFor();
  await assertAccessible(page);
  await click(page, "Undo");
  await button(page, "Skip to b.zip").waitFor();
  await click(page, "Add 1 game", "Go on to b.zip", "Skip to c.txt");
  await eventually(() => listed(page), ["Cy No date 199"]);
  await click(page, "Skip to d.txt");
  await sees(page, "In d.txt (file 4 of 4)");
  await eventually(() => listed(page), ["Bo 10 Nov 2026 150"]);
  await click(page, "Add 1 game");
  await sees(page, /^Added 1 game/);
  assert.equal(await button(page, /^(Skip|Go on) to/).count(), 0);
  assert.deepEqual(await storedGames(page), ["Ann 2026-11-03 145", "Bo 2026-11-10 150"]);
});

test("the files that are still to be added survive a look at another view", async () => {
  const page = await openLane();
  await menu(page, "Add a file or a link");
  const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(`${name}: 145`) });
  await page.getByLabel("Choose a file").setInputFiles(["Ann", "Bo"].map(file));
  await click(page, "Add 1 game");
  await sees(page, /^Added 1 game/);
  for (const view of ["Statistics", "Type or paste a game"]) {
    await menu(page, view);
    await menu(page, "Add a file or a link");
    await sees(page, "In Bo (file 2 of 2)");
  }
});

test("a Baker file's side and frames are shown as used", async () => {
  const page = await openLane();
  const frames = Array.from({ length: 10 }, (_, index) => `Owls,${index + 1},${index % 2 ? "Bo" : "Ann"},8,1,12`);
  await chooseFile(page, ["Side,Frame,Bowler,Ball 1,Ball 2,Lane", ...frames].join("\n"));
  await eventually(() => listed(page), [`Owls No date 90${" 81".repeat(10)}`]);
  const roles = await page.locator(".file-rows option:checked").allTextContents();
  assert.deepEqual(roles, ["Used", "Used", "Bowler", "Frame", "Frame", "Ignore"]);
});

test("a whole file is given a tag, beside those that its games have", async () => {
  const page = await openLane();
  await chooseFile(page, "Bowler,Score,Tag\nAnn,145,Long\nBo,150,\nCy,99,cup");
  await tagField(page).fill("x".repeat(101));
  await sees(page, "a tag is at most 100 characters");
  await tagField(page).fill(" Cup ");
  await click(page, "Add 3 games");
  await sees(page, /^Added 3 games/);
  await show(page, "history");
  const tags = async () => (await glances(page)).map((words) => words.match(/long|cup/gi).join()).sort();
  await eventually(tags, ["Cup", "Long,Cup", "cup"]);
});
