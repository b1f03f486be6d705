// Sides that take turns, and changes of line-up, as a league bowler meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, openLane, profile, site, stored } from "../support/browser.js";
import { texts } from "../support/history.js";
import { addBowlers, button, changeRow, click, menu, moreWays, scores, sees, unhurried } from "../support/user.js";

const field = (page, label) => page.getByLabel(label, { exact: true });
const names = (page) => texts(page, "#card [part=name]");
const recap = (page) =>
  page
    .locator(".recap tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        Array.from(row.querySelectorAll("th, b, .remark"), (cell) => cell.textContent.trim()).join(" "),
      ),
    );

async function typeNames(page, label, ...names) {
  for (const name of names) {
    await field(page, label).fill(name);
    await page.keyboard.press("Enter");
  }
}

/** Ann and Bea against Cal and Dee, who all average 150, with two points a game and one a position. */
async function setUpMatch(page) {
  await click(page, "Bowlers");
  // The teams come before their bowlers.
  await moreWays(page, "League night", "Teams", "Handicap");
  await field(page, "Name of team 1").fill("Reds");
  await field(page, "Name of team 2").fill("Blues");
  await typeNames(page, "New bowler's name", "Ann", "Bea", "Cal", "Dee");
  for (const name of ["Ann", "Bea", "Cal", "Dee"]) await field(page, `Average of ${name}`).fill("150");
  await page.getByLabel("The match goes by").selectOption("Points");
  await field(page, "Each game").fill("2");
  await field(page, "The series").fill("0");
  await field(page, "Each position").fill("1");
  await click(page, "Done");
}

async function substitute(page, outgoing, name, average) {
  await click(page, "Bowlers");
  await changeRow(page, outgoing, "Substitute");
  await field(page, `Substitute for ${outgoing}`).fill(name);
  if (average) await field(page, "Substitute's average").fill(average);
  await click(page, "Done");
}

test("a substitute who strikes out makes 300, which is in nobody's average", async () => {
  const page = await openLane();
  await addBowlers(page, "Cam");
  await page.keyboard.type("xxxx");
  await click(page, "Bowlers");
  await changeRow(page, "Cam", "Substitute");
  await page.keyboard.type("Zed");
  for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
  await substitute(page, "Cam", "Fay");
  await sees(page, "Fay is up");
  await page.keyboard.type("x".repeat(8));
  assert.deepEqual([await names(page), await scores(page)], [["Cam"], ["300"]]);
  assert.equal((await texts(page, ".by")).join(""), "Cam".repeat(4) + "Fay".repeat(6));
  await menu(page, "History");
  await sees(page.locator(".glance"), "Cam / Fay");
  await unhurried(page.locator(".series > summary")).click();
  await sees(page, "Cam frames 1, 2, 3, 4 · Fay frames 5, 6, 7, 8, 9, 10");
});

test("a league night with a substitute, a leaver and a renamed team adds up, and ends with the match's result", async () => {
  const page = await openLane();
  await setUpMatch(page);
  await page.keyboard.type("81".repeat(20));
  await substitute(page, "Ann", "Zed", "150");
  await page.keyboard.type("81".repeat(20));
  await sees(page, "Reds and Blues tie on 306");

  await click(page, "Bowl game 2");
  await page.keyboard.type("81".repeat(20));
  await click(page, "Bowlers", "Change: Cal");
  await sees(page, "The score stays at 45. Later games are blinds.");
  await assertAccessible(page);
  await click(page, /^Withdraw with a blind.*making 115/);
  await field(page, "Name of team 1").fill("Scarlets");
  await click(page, "Done", "Change the finished game");
  await page.keyboard.type("81".repeat(15));

  await click(page, "Bowl game 3");
  await page.keyboard.type("x9-9-".repeat(9));
  await page.keyboard.type("xxx9-9-");
  assert.deepEqual(await recap(page), [
    "Scarlets 306 306 516 1128",
    "Ann / Zed 153 shared 153 363 669",
    "Bea 153 153 153 459",
    "Blues 306 331 356 993",
    "Cal 153 178 part blind 203 blind 534",
    "Dee 153 153 153 459",
  ]);
  assert.deepEqual(await texts(page, ".result"), ["Match tied at 6 each"]);
  await sees(page, "Game 3: Won by Scarlets, 516 to 356");
  await click(page, "New series");
  assert.deepEqual(await names(page), ["Ann", "Bea", "Cal", "Dee"]);
});

test("a substitute for an absent bowler leaves the earlier blind, and a removed bowler stays in the recap", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo", "Cy");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await changeRow(page, "Ann", "Absent");
  await click(page, "Done");
  await page.keyboard.type("81".repeat(20));
  await click(page, "Bowl game 2", "Bowlers");
  await changeRow(page, "Cy", "Remove");
  await click(page, "Done");
  await substitute(page, "Ann", "Zed");
  await page.keyboard.type("72".repeat(20));
  assert.deepEqual(await recap(page), ["Ann / Zed 120 blind 90 210", "Bo 90 90 180", "Cy 90 90"]);
});

test("a week later, Bowlers sets up a new night, where a name typed over another takes no average", async () => {
  const context = await profile();
  await context.clock.setFixedTime("2026-03-03T20:00");
  const page = await openLane(site.url, context);
  await setUpMatch(page);
  await page.keyboard.type("81".repeat(40));
  await button(page, "Bowl game 2").waitFor();
  await context.clock.setFixedTime("2026-03-10T19:00");
  await page.reload();
  await click(page, "Bowlers");
  assert.equal(await button(page, "Set up game 2").count(), 0);
  await click(page, "Set up a new night");
  await field(page, "Name of bowler 3").fill("Gus");
  await sees(page, "No average, so no handicap: Gus.");
  await field(page, "Average of Ann").fill("200");
  await click(page, "Done");
  await page.keyboard.type("x");
  assert.deepEqual(await texts(page, ".score b"), ["28", "63", "0", "63"]);
  const nights = async () =>
    (await stored(page))
      .map(({ text }) =>
        text
          .match(/(2026-03-\d\d).*?Ann\t[^\t]*\t\t(\d{3})\t/s)
          ?.slice(1)
          .join(),
      )
      .sort();
  await eventually(nights, ["2026-03-03,150", "2026-03-10,200"]);
});

test("unticking League night keeps the averages, and a named team cannot be left empty", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await field(page, "Average of Ann").fill("150");
  await sees(page, "Targets");
  assert.equal(await field(page, "Each game").count(), 0);
  await field(page, "Teams").check();
  await field(page, "Name of team 2").fill("Blues");
  await click(page, "Done");
  await sees(page, "Blues has nobody in it");
  await field(page, "League night").uncheck();
  await click(page, "Done", "Bowlers");
  await moreWays(page, "League night");
  assert.equal(await field(page, "Average of Ann").inputValue(), "150");
});

test("whoever comes to take turns in mid-game is asked where they start", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await changeRow(page, "Bo", "Absent");
  await click(page, "Done");
  await page.keyboard.type("xxxx");
  await click(page, "Bowlers");
  await changeRow(page, "Bo", "Bowls");
  assert.ok(await field(page, "Bo catches up, from frame 1").isChecked());
  await click(page, "Done");
  await page.keyboard.type("x");
  await click(page, "Bowlers");
  await field(page, "New bowler's name").fill("Cy");
  await click(page, "Done");
  await page.getByLabel(/^Cy starts at frame 5/).check();
  await click(page, "Done");
  await page.keyboard.type("xxxxx");
  await sees(page, /Cy is up/);
  await sees(page, "Frame 5, ball 1");
});

test("ending a game with a total still to type asks first", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await changeRow(page, "Bo", "Total only");
  await click(page, "Done");
  await page.keyboard.type("x");
  await click(page, "Bowlers", "End game early");
  await sees(page, "No total has been typed for Bo");
  await click(page, "End it anyway");
  await sees(page, "Ann wins with 10");
});

test("two sides take turns through a match on games won, and change their order between games", async () => {
  const page = await openLane();
  await click(page, "Bowlers");
  for (const [number, side, people] of [
    [1, "Reds", ["Ann", "Bea", "Cy"]],
    [2, "Blues", ["Dee", "Ed"]],
  ]) {
    await moreWays(page);
    await click(page, "Add a Baker side");
    await field(page, `Name of side ${number}`).fill(side);
    await click(page, "Done");
    await sees(page, `${side} needs two to ten people`);
    await typeNames(page, `Next in the line-up of ${side}`, ...people);
  }
  await page.getByLabel("The match goes by").selectOption("Games won");
  await assertAccessible(page);
  await click(page, "Done");
  await page.keyboard.type("x9-x");
  await sees(page, "Ed is up");
  await assertAccessible(page);
  await page.keyboard.type(`9-${"x9-".repeat(7)}xxx9-`);
  await sees(page, "Games won: 1 for Reds · 0 for Blues");

  await click(page, "Bowl game 2", "Bowlers");
  await changeRow(page, "Bea", "Move up");
  await click(page, "Done");
  await page.keyboard.type(`${"x9-".repeat(9)}xxx9-`);
  assert.deepEqual(await texts(page, ".result"), ["Match won by Reds, 2 to 0"]);
  const order = async () => (await texts(page, ".by")).slice(0, 4);
  assert.deepEqual(await order(), ["Bea", "Ann", "Cy", "Bea"]);
  await page.reload();
  await click(page, "Game 1");
  assert.deepEqual(await order(), ["Ann", "Bea", "Cy", "Ann"]);
});

test("a bowler's own tag is kept for their next game, and changing it there leaves the first", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann");
  await click(page, "Bowlers");
  await changeRow(page, "Ann", "Tags");
  await field(page, "New tag for Ann").fill("Urethane");
  await click(page, "Done");
  await page.keyboard.type("x".repeat(12));
  await click(page, "Bowl game 2", "Bowlers");
  await changeRow(page, "Ann", "Tags");
  await click(page, "Urethane");
  await field(page, "New tag for Ann").fill("Plastic");
  await click(page, "Done");
  await page.keyboard.type("x");
  await menu(page, "History");
  await unhurried(page.locator(".series > summary")).click();
  assert.deepEqual(await texts(page, ".people"), ["Urethane", "Plastic"]);
});
