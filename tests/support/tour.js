// A walk through every view of the page.

import { asCsv, GAME, makeGames } from "./games.js";
import { button, chooseFile, menu, sees, tap, typeGame } from "./user.js";

/** Calls `look` with the name of each view while it is on the screen. */
export async function tour(page, look) {
  const visit = async (name, note = "") => {
    await menu(page, name);
    await look(name + note);
  };
  const click = async (...names) => {
    for (const name of names) await button(page, name).click();
  };
  await look("first screen");
  for (const name of ["History", "Statistics", "Share this series"]) await visit(name, ", empty");
  await typeGame(page, `Ann: ${GAME}\nBo: (8)[7-10]1 9[10]/ F9 X X 7/ 9- X`);
  await click("Bowlers");
  await page.getByText("Handicap, teams and targets").click();
  await page.getByLabel("Bowl with handicap").check();
  await page.getByLabel("Average").last().fill("190");
  for (const seat of [0, 1]) await page.locator(`#team-${seat}`).selectOption(`${seat + 1}`);
  await look("bowlers");
  await click("Done");
  await look("ninth frame");
  await click("Pins", "Pin 7 standing");
  await look("pin deck");
  await click("Counts", /^Bo, frame 2:/);
  await look("arithmetic");
  await click("Correct");
  await look("correcting");
  await click("Cancel");
  await tap(page, "X 9/X");
  await look("finished");
  await click("Menu");
  await look("menu");
  await page.keyboard.press("Escape");

  await visit("Share this series");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  for (const [url, name] of [
    [link, "Save to my history"],
    [link.slice(0, -9), "This link is damaged"],
  ]) {
    await page.goto(url);
    await sees(page, name);
    await look(name);
  }
  await chooseFile(page, `${asCsv(makeGames(40))}\nAnn,,8[7-10]1 9[10]/ 9[10]-\nAnn,,X 56`);
  await sees(page, "Found 41 games");
  await look("import");
  await click(/^Add /);
  await sees(page, /^Added /);
  await visit("Statistics");
  await visit("History");
  await button(page, /^Delete/)
    .first()
    .click();
  await sees(page, "Game deleted");
  await look("notice");
  await menu(page, "Type or paste a game");
  await page.getByRole("textbox").fill("X 56");
  await look("typing");
  await visit("Play");
  await page.getByRole("link", { name: "Game of luck" }).click();
  await click("Roll");
  await look("luck");
  await page.goto(new URL("embed.html", page.url()).href);
  await sees(page, "Ann");
  await look("embedding");
}
