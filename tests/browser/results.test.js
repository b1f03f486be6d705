// No term is carried over unseen, and no finished game changes without a word.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { eventually, openLane, profile, site, stored } from "../support/browser.js";
import { openHistory, openRow, show, texts } from "../support/history.js";
import { soloEntry } from "../support/series.js";
import {
  addBowlers,
  button,
  cardValue,
  changeRow,
  click,
  inView,
  moreWays,
  sees,
  tap,
  unhurried,
} from "../support/user.js";

const field = (page, label) => page.getByLabel(label, { exact: true });
const frame = (page, name) => unhurried(page.getByRole("button", { name: new RegExp(`^${name}:`) }));

/** The page, with a series from a `Lane` on its card. Each game is a list of totals. */
async function withSeries(options, games, { goesOn = true, history = [] } = {}) {
  const lane = new Lane(options);
  for (const [index, totals] of games.entries()) {
    if (index > 0) lane.nextGame();
    for (const [seat, total] of totals.entries()) lane.setTotal(seat, total);
  }
  if (goesOn && games.length > 0) lane.nextGame();
  const page = await openLane();
  await stored(page, [...history, { id: "night", added: Date.now(), text: lane.save() }]);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.locator("#card").waitFor();
  return page;
}

const teams = (more = {}) => ({
  bowlers: [
    { name: "Eve", average: 196, team: "Aces" },
    { name: "Bo", average: 150, team: "Bees" },
  ],
  ...more,
});

test("after a league night, a Baker match goes by what is on show", async () => {
  const page = await withSeries(teams({ points: { game: 2, series: 3 } }), [[150, 140]], { goesOn: false });
  await click(page, "New series", "Bowlers");
  await field(page, "League night").uncheck();
  for (const [side, people] of [
    ["Side 3", "AB"],
    ["Side 4", "CD"],
  ]) {
    await click(page, "Add a Baker side");
    for (const name of people) {
      await field(page, `Next in the line-up of ${side}`).fill(name);
      await page.keyboard.press("Enter");
    }
  }
  for (const name of ["Eve", "Bo"]) await changeRow(page, name, "Remove");
  assert.equal(await field(page, "The series").inputValue(), "3");
  await page.getByLabel("The match goes by").selectOption("Games won");
  await click(page, "Done");
  for (const [game, balls] of ["8-7-", "8-7-", "1-9-"].entries()) {
    if (game > 0) await click(page, `Bowl game ${game + 1}`);
    await page.keyboard.type(balls.repeat(10));
  }
  await sees(page, "Match won by Side 3, 2 to 1");
});

test("a need is of this game until the last, and after that only a new series is offered", async () => {
  const page = await withSeries(teams({ planned: 2 }), []);
  await page.keyboard.type(`${"1-9-".repeat(9)}1-`);
  assert.deepEqual(await texts(page, ".needs li"), ["For Bees to win this game: already won"]);
  await page.keyboard.type("9-");
  await click(page, "Bowl game 2");
  await page.keyboard.type(`${"9-2-".repeat(9)}9-`);
  assert.deepEqual(await texts(page, ".needs li"), ["For Bees to win the match: already won"]);
  await page.keyboard.type("2-");
  await sees(page, "Match won by Bees, 110 to 100");
  assert.deepEqual(await texts(page, ".after-game button"), ["New series, same line-up", "Share a picture"]);

  await click(page, "Unlock", "Bowlers");
  await field(page, "Games in the match").fill("3");
  await click(page, "Done");
  await sees(page, /Match won by Bees, 110 to 100\. Aces/);
  await click(page, "Change the finished game");
  await button(page, "Bowl game 3").waitFor();
});

test("points that include the lead in the series say so, in print and in History", async () => {
  const page = await withSeries(teams({ points: { game: 2, series: 3 } }), [[150, 140]], { goesOn: false });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.deepEqual(await texts(page, "#printout .points"), ["Provisional points: 5 for Aces · 0 for Bees"]);
  await show(page, "history");
  await sees(page, "5 provisional points");
});

test("Done shows what would become of a finished game, and asks", async () => {
  const page = await withSeries(teams({ handicap: {} }), [[200, 150]]);
  await click(page, "Bowlers");
  await field(page, "Average of Bo").fill("100");
  await click(page, "Done");
  const cells = await texts(page, ".revision td");
  assert.deepEqual(cells.slice(0, 2), ["Won by Aces, 221 to 213", "Won by Bees, 258 to 221"]);
  assert.deepEqual(cells.slice(-2), ["Bo, Bees 213 (150 + 63)", "Bo, Bees 258 (150 + 108)"]);
  await page.keyboard.press("Escape");
  assert.equal(await field(page, "Average of Bo").inputValue(), "100");
  await click(page, "Cancel", "Game 1");
  await sees(page, "Game 1: Won by Aces, 221 to 213");
});

test("Averages from History, for a substitute in game 2, leaves game 1 as it is", async () => {
  const history = [soloEntry("Bo", "2020-01-07", [100]), soloEntry("Sam", "2020-01-07", [170])];
  const page = await withSeries(teams({ handicap: {} }), [[200, 150]], { history });
  await click(page, "Bowlers");
  await changeRow(page, "Eve", "Substitute");
  await field(page, "Substitute for Eve").fill("Sam");
  await click(page, "Put in", "Averages from History");
  await sees(page, "Filled 1 average");
  assert.equal(await field(page, "Average of Sam").inputValue(), "170");
  await click(page, "Done", "Game 1");
  await sees(page, "Won by Aces, 221 to 213");
});

test("a name typed over another in game 2 can be a substitute, and two names can swap", async () => {
  const page = await withSeries({ bowlers: ["Eve", "Bo"] }, [[200, 150]]);
  await click(page, "Bowlers");
  await field(page, "Name of bowler 1").fill("Sam");
  await click(page, "Done", /^Substitute Sam for Eve/);
  assert.equal(await cardValue(page), "Sam:\nBo:");
  await click(page, "Game 1");
  await sees(page, "Eve wins with 200");
  await click(page, "Unlock", "Bowlers");
  await field(page, "Name of bowler 1").fill("Bo");
  await field(page, "Name of bowler 2").fill("Eve");
  await click(page, "Done", "Change the finished game");
  await sees(page, "Bo wins with 200");
});

test("Done stops once for a substitute who has no average, however they were named", async () => {
  const page = await withSeries(teams({ handicap: {} }), [[200, 150]]);
  await click(page, "Bowlers");
  await changeRow(page, "Eve", "Substitute");
  await field(page, "Substitute for Eve").fill("Sam");
  await click(page, "Done");
  await sees(page, "Give the average of Sam");
  await field(page, "Name of bowler 2").fill("Kim");
  await field(page, "Average of Kim").fill("");
  await click(page, "Done", /^Substitute Kim for Bo/);
  await sees(page, "Give the average of Kim");
  await click(page, "Done");
  await eventually(() => cardValue(page), "Sam:\nKim:");
});

test("undoing a note keeps a ball that was bowled since", async () => {
  const context = await profile();
  const card = await openLane(site.url, context);
  await tap(card, "X");
  const page = await openLane(site.url, context);
  await show(page, "history");
  await openRow(page);
  await click(page, "Edit");
  await page.getByLabel("Note").fill("Dry");
  await click(page, "Save");
  await eventually(() => card.evaluate(() => sessionStorage.getItem("tenpin.draft").includes("Dry")), true);
  await tap(card, "72");
  await sees(page, /^28/);
  await click(page, "Undo");
  await sees(page, /^Undone\.$/);
  const [{ text }, ...others] = await stored(page);
  assert.deepEqual([text.includes("Dry"), text.includes("X 72"), others], [false, true, []]);
});

test("a new night says what it kept, and offers History's averages", async () => {
  const page = await withSeries(teams({ handicap: {} }), [[189, 150]], { goesOn: false });
  await click(page, "New series");
  await sees(page, "handicap 90% of 220; the teams; a match of 3 on total pins; the averages.");
  await sees(page, "History now gives Eve 189 (was 196).");
  await click(page, "Use those", "Bowlers");
  assert.equal(await field(page, "Average of Eve").inputValue(), "189");
});

test("blinds belong to league night", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Sam");
  await click(page, "Bowlers", "Change: Sam");
  assert.ok(!(await texts(page, ".actions b")).includes("Absent"));
  await moreWays(page, "League night");
  await click(page, /^Absent/);
  await field(page, "League night").uncheck();
  await click(page, "Done");
  await tap(page, "X");
  await sees(page, "Sam is up");
});

test("a ball on another bowler's frame, and half a correction, are there after a reload", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await frame(page, "Bo, frame 1").click();
  await tap(page, "7");
  await page.reload();
  await tap(page, "2 81");
  await frame(page, "Bo, frame 1").click();
  await sees(page, "The next ball replaces it");
  await tap(page, "5");
  await sees(page, "Bo, frame 1 was 7 2.");
  await page.reload();
  await frame(page, "Bo, frame 1").waitFor();
  assert.equal(await cardValue(page), "Ann: 81 ?\nBo: 5 ?");
  await click(page, "Undo");
  assert.equal(await cardValue(page), "Ann: 81 ?\nBo: 72 ?");
});

test("a frame that the lane has not reached takes no ball", async () => {
  const page = await openLane();
  await frame(page, "Frame 6").click();
  assert.equal(await button(page, "Enter").count(), 0);
  await tap(page, "X");
  assert.equal(await cardValue(page), "X");
});

test("a refused total leaves the one that counts in its field", async () => {
  const page = await withSeries({ bowlers: ["Ann", "Bo"] }, [[150]], { goesOn: false });
  await field(page, "Total of Ann").fill("1500");
  await page.keyboard.press("Enter");
  await sees(page, "from 0 to 300");
  assert.equal(await field(page, "Total of Ann").inputValue(), "150");
});

test("under very large text, every key can be scrolled to", async () => {
  for (const [width, height, size] of [
    [360, 640, 32],
    [640, 360, 24],
  ]) {
    const page = await openLane(site.url, await profile({ viewport: { width, height } }));
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: size, fixed: size } });
    await page.reload();
    await click(page, "Pins");
    for (const key of await page.locator("[part=key]").all()) {
      await key.evaluate((key) => key.scrollIntoView({ block: "center" }));
      assert.ok(await inView(key), `${await key.textContent()} at ${size} px`);
    }
  }
});

test("the menu prints Statistics, with its names and headings", async () => {
  const page = await openHistory(
    [soloEntry("Ann", "2026-01-06", [150]), soloEntry("Bo", "2026-01-06", [140])],
    "stats=all",
  );
  await page.evaluate(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      window.hasPrinted = true;
    };
  });
  await click(page, "Menu", "Print");
  await page.waitForFunction(() => window.hasPrinted);
  await page.emulateMedia({ media: "print" });
  assert.match(await page.getByRole("region", { name: "All bowlers" }).innerText(), /Average.*Ann.*Bo/s);
});

test("a name that is typed in as a substitute is asked for its average", async () => {
  const page = await withSeries(teams({ handicap: {} }), [[200, 150]]);
  await click(page, "Bowlers");
  await field(page, "Name of bowler 1").fill("Sam");
  await click(page, "Done", /^Substitute Sam for Eve/);
  await sees(page, /Give the average of Sam/);
  await field(page, "Average of Sam").fill("120");
  await click(page, "Done");
  await sees(page, "+90");
});

test("Baker sides that take the place of a league night's bowlers are on opposite teams", async () => {
  const page = await withSeries(teams({ planned: 1 }), [[150, 160]], { goesOn: false });
  await click(page, "New series", "Bowlers");
  for (const name of ["Eve", "Bo"]) await changeRow(page, name, "Remove");
  for (const people of ["Al, Cy", "Di, Ed"]) {
    await click(page, "Add a Baker side");
    await page.getByPlaceholder("Who bowls frame 1").fill(people);
    await page.keyboard.press("Enter");
  }
  await click(page, "Done");
  await page.keyboard.type("9-8-".repeat(10));
  await sees(page, /Match won by .?Aces/);
});

test("ending a game early asks first if somebody has had fewer frames", async () => {
  const page = await openLane();
  await addBowlers(page, "Mia", "Leo");
  await page.keyboard.type("727254");
  await click(page, "Bowlers", "End game early");
  await sees(page, /Leo.? would have had fewer frames/);
  await click(page, "Keep the game open", "Done");
  await page.keyboard.type("9-");
  await click(page, "Bowlers", "End game early");
  await page.locator(".recap").waitFor();
});
