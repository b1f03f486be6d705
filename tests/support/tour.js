// A walk through the lane's views and the empty state of the others, whose own tests look at them with data.

import { GAME } from "./games.js";
import { button, click, link, menu, moreWays, sees, tap, typeGame } from "./user.js";

/** Calls `look` with the name of each view while it is on the screen. */
export async function tour(page, look) {
  await look("first screen");
  await click(page, "Menu");
  await look("menu");
  await page.keyboard.press("Escape");
  for (const name of ["History", "Statistics", "Share this series"]) {
    await menu(page, name);
    await look(`${name}, empty`);
  }
  await typeGame(page, `Ann: ${GAME}\nBo: (8)[7-10]1 9[10]/ F9 X X 7/ 9- X`);
  await click(page, "Bowlers");
  await look("bowlers");
  await moreWays(page, "League night", "Teams", "Handicap");
  await page.getByLabel("The match goes by").selectOption("Points");
  for (const name of ["Ann", "Bo"]) await page.getByLabel(`Average of ${name}`).fill("190");
  await page.getByLabel("Each game").fill("2");
  // Scrolled, a field may be half under the heading, which axe takes for a small target.
  await page.locator("#setup").evaluate((dialog) => dialog.scrollTo(0, 0));
  await look("league night");
  await click(page, "Done");
  await look("ninth frame");
  await click(page, "Pins", "Pin 7 standing");
  await look("pin deck");
  await click(page, "Counts", /^Bo, frame 2:/);
  await look("arithmetic");
  await click(page, "Correct");
  await look("correcting");
  await click(page, "Cancel");
  await tap(page, "X 9/X");
  await button(page, "Share a picture").waitFor();
  await look("recap");
  await click(page, "Menu");
  await link(page.locator("#menu"), "Scoreboard").click();
  await sees(page.locator("#board"), "Ann");
  await look("scoreboard");
}
