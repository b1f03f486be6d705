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
