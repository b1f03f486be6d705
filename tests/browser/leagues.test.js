// Running a league: its schedule, pasted results, names, and what keeps it safe.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { eventually, fillStorage, open, openLane } from "../support/browser.js";
import * as secretary from "../support/secretary.js";
import { button, click, doubleTap, link, menu, sees, tap, unhurried } from "../support/user.js";

const { goTo, listed, openMatch, paste, savePasted, startLeague, typeMatch, typeOn, unfold } = secretary;

const TWO = "Reds: Ann 150, Bo 150\nBlues: Cy 150, Di 150";
const FOUR = `${TWO}\nGreens: Ed 150, Flo 150\nGolds: Gus 150, Hal 150`;
const REDS_WIN = [181, 172, 163, 154, 185, 176, 147, 138, 129, 141, 152, 133];
const REDS = "Ann 181 172 163\nBo 154 185 176";
const BLUES = "Cy 147 138 129\nDi 141 152 133";

async function league(teams = TWO) {
  const page = await openLane();
  await startLeague(page, teams);
  return page;
}

const cells = (page) =>
  page.locator(".grid input[inputmode]").evaluateAll((all) => all.map((it) => it.value).join(" "));

test("a league is started on one screen, once, and a slip is named and loses nothing", async () => {
  const page = await openLane();
  await menu(page, "Leagues");
  await assertAccessible(page);
  await link(page, "Start a league").click();
  await page.getByLabel("Name", { exact: true }).fill("Tuesday");
  await page.getByLabel("Teams, a line each").fill("Reds: Ann 150, Bo\nBlues: ann, Di");
  await click(page, "Start the league");
  await sees(page, /Two bowlers are called ann/);
  await assertAccessible(page);
  await page.reload();
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Tuesday");
  await page.getByLabel("Teams, a line each").fill(TWO);
  await doubleTap(button(page, "Start the league"));
  await sees(page, "Still to come");
  await menu(page, "Leagues");
  await eventually(() => listed(page), ["Tuesday 2 teams, 2 weeks"]);
});

test("half a pasted match waits for its other half, and the same results again add nothing", async () => {
  const page = await league();
  await paste(page, 1, REDS);
  await savePasted(page);
  assert.deepEqual(await listed(page), ["Reds 0, Blues 0 Unfinished: waiting for Blues"]);
  await paste(page, 1, BLUES);
  await savePasted(page);
  assert.match((await listed(page))[0], /^Reds 4, Blues 0/);
  await paste(page, 1, `${BLUES}\n${REDS}`);
  await sees(page, "1 match has these scores already.");
  assert.equal(await button(page, /^Save/).count(), 0);
});

test("a missed game, a score too many and a strange name are asked about, the name only once", async () => {
  const page = await league();
  await paste(page, 1, "Ann 181 172 163 63\nBobby 154 185\nCy 147 138 129 63\nDi 141 152 133 63");
  await page.getByLabel(/Some have 4 scores/).selectOption({ label: "The first 3" });
  await page.getByLabel("Who is Bobby?").selectOption({ label: "The same as Bo" });
  await page.getByLabel(/Bo has only 154 and 185/).selectOption({ label: "Games 2 and 3" });
  await savePasted(page);
  await openMatch(page, 1, "Reds");
  assert.equal(await cells(page), "181 172 163 Blind 154 185 147 138 129 141 152 133");
  await paste(page, 2, "Bobby 154 185 176");
  await savePasted(page);
});

test("a chat's trimmings cost no score", async () => {
  const page = await league();
  const lines = [
    "[01/09/2026, 21:43] Cy: Reds v Blues",
    "Ann 181 172 163 🔥👍🏽",
    "Bo - blind",
    "Hcp 126 126 126",
    "Total 447 438 429",
    "Cy (63) 147 138 129",
    "Di 141 152 133 hcp 63",
  ];
  await paste(page, 1, lines.join("\n"));
  await savePasted(page);
  await openMatch(page, 1, "Reds");
  assert.equal(await cells(page), "181 172 163 Blind Blind Blind 147 138 129 141 152 133");
});

test("teams are read with or without commas, and a heading or a bye is never taken for one", async () => {
  const page = await openLane();
  await menu(page, "Leagues");
  await link(page, "Start a league").click();
  await page.getByLabel("Teams, a line each").fill("Reds: Ann 150 Bo 171 and Cy\nBlues\tDi\t160\nBlues\tEd\t145\nBYE");
  await sees(page, "3 teams: Reds (3), Blues (2), BYE (0).");
  await click(page, "Start the league");
  await sees(page, /“BYE” has no bowlers/);
});

test("the sheet is passed on as text, a picture and a page", async () => {
  const page = await league();
  await typeMatch(page, 1, "Reds", REDS_WIN);
  await goTo(page, "Sheet");
  await click(page, "Text");
  assert.match(
    await page.getByLabel("The sheet as text").inputValue(),
    /1\. Reds: 4 won, 0 lost, 1031 pins, total 1409/,
  );
  await click(page, "Files");
  for (const [name, holds] of [
    ["Picture", /^.PNG/],
    ["The sheet as HTML", /<table.*Reds.*1409/s],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
    assert.match(readFileSync(await download.path(), "latin1"), holds);
  }
});

test("scores that are being typed survive another tab's change to the same match", async () => {
  const page = await league();
  await typeMatch(page, 1, "Reds", REDS_WIN);
  await openMatch(page, 1, "Reds");
  await page.getByLabel("Game 1 of Ann").fill("202");
  const other = await open(page.url(), page.context());
  await other.getByLabel("Game 1 of Bo").fill("201");
  await secretary.saveGrid(other);
  await eventually(() => cells(page), REDS_WIN.with(0, 202).with(3, 201).join(" "));
});

test("a season's spreadsheet lands in its weeks with its blinds, and so does the league's own CSV", async () => {
  const page = await league();
  const rows = ["1,Ann,181,172,163", "1,Bo,b140,185,176", "1,Cy,147,138,129", "1,Di,141,152,133", "3,Ann,111,,123"];
  await paste(page, 1, ["Week,Bowler,Game 1,Game 2,Game 3", ...rows].join("\n"));
  await savePasted(page);
  await openMatch(page, 1, "Reds");
  assert.equal(await cells(page), "181 172 163 Blind 185 176 147 138 129 141 152 133");
  await goTo(page, "Sheet", 1);
  await click(page, "Files");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "All results as CSV")]);
  const csv = readFileSync(await download.path(), "utf8");
  assert.match(csv, /1,2026-09-01,Reds,Bo,b140,185,176,150,63,Blues,1395,4/);
  await paste(page, 1, csv);
  await sees(page, /these scores already/);
  assert.equal(await button(page, /^Save/).count(), 0);
});

test("a spreadsheet whose teams met other opponents is asked about, and can change the pairs", async () => {
  const page = await league(FOUR);
  const pairs = await listed(page);
  const met = pairs.some((pair) => /Reds/.test(pair) && /Blues/.test(pair)) ? "Greens,Ed" : "Blues,Cy";
  const [team, bowler] = met.split(",");
  const rows = [`Reds,${team},Ann,181,172,163`, `${team},Reds,${bowler},147,138,129`];
  await paste(page, 1, ["Team,Opponent,Bowler,Game 1,Game 2,Game 3", ...rows].join("\n"));
  await sees(page, /other pairs than the league in 1 week/);
  assert.equal(await button(page, "Save").isDisabled(), true);
  await assertAccessible(page);
  await click(page, "Change the league’s pairs");
  await button(page, "Save 1 match").waitFor();
  await savePasted(page);
  await openMatch(page, 1, "Reds");
  assert.equal((await cells(page)).match(/\d+/g).join(" "), "181 172 163 147 138 129");
  await goTo(page, "Results", 1);
  assert.equal((await listed(page)).length, 2);
});

/** Ann's and an opponent's scores. The schedule has Reds meet Blues in week 3, and not before. */
const redsAgainstBlues = (when, [ann, cy] = ["181,172,163", "147,138,129"]) =>
  `${when},Blues,Ann,${ann}\n${when},Reds,Cy,${cy}`;

test("pasted pairs leave a week with a ruling as it is, and change the others", async () => {
  const page = await league(FOUR);
  await openMatch(page, 1, "Reds");
  await unfold(page, "Forfeit, award or dock points");
  await page.getByLabel("Extra points for Reds").fill("-2");
  await click(page, "Save the ruling");
  const rows = [redsAgainstBlues(1), redsAgainstBlues(2, ["154,195,116", "201,122,143"])];
  await paste(page, 1, ["Week,Against,Bowler,Game 1,Game 2,Game 3", ...rows].join("\n"));
  await sees(page, /in 2 weeks.*Week 1 cannot be changed: .*Reds.* has scores or a ruling already/);
  await click(page, "Change the league’s pairs");
  await sees(page, /other pairs than the league in 1 week/);
  assert.equal(await button(page, "Change the league’s pairs").count(), 0);
  await goTo(page, "Results", 1);
  await sees(page, /Reds.? docked 2/);
  await unfold(page, "Change this week");
  assert.equal(await page.getByLabel("Match 1, team 1").count(), 0);
  await goTo(page, "Results", 2);
  await sees(page, /Reds.? v .?Blues/);
});

test("an opponent that is none of the league's teams, or a bye that it has not, is asked about", async () => {
  const page = await league(`${TWO}\nGreens: Ed 150, Flo 150`);
  const bye = (await listed(page)).find((pair) => /bye/.test(pair));
  const [idle, busy] = /Reds/.test(bye) ? ["Ann", "Cy"] : [/Blues/.test(bye) ? "Cy" : "Ed", "Ann"];
  const sheet = (opponent, bowler) => `Opposing team,Bowler,Game 1,Game 2,Game 3\n${opponent},${bowler},181,172,163`;
  await paste(page, 1, sheet("Green", busy));
  await sees(page, /the league has no team called .?Green\b/);
  await click(page, "Keep the league’s pairs");
  await button(page, "Save 1 match").waitFor();
  await paste(page, 1, sheet("Bye", busy));
  await sees(page, /other pairs than the league in 1 week, such as .* \(bye\)/);
  await paste(page, 1, sheet("Bye", idle));
  await button(page, "Save 1 match").waitFor();
});

test("keeping the league's pairs for one week does not answer for another", async () => {
  const page = await league(FOUR);
  await paste(page, 1, `Date,Opponent,Bowler,Game 1,Game 2,Game 3\n${redsAgainstBlues("2026-07-20")}`);
  const week = page.getByLabel("Which week are the scores of 20 Jul 2026 for?");
  await week.selectOption("1");
  await click(page, "Keep the league’s pairs");
  await button(page, "Save 2 matches").waitFor();
  await week.selectOption("2");
  await sees(page, /other pairs than the league in 1 week, such as .* in week 2/);
});

test("pasted scores of a team that forfeited are left out, and it says why", async () => {
  const page = await league();
  await openMatch(page, 1, "Reds");
  await unfold(page, "Forfeit, award or dock points");
  await page.locator("details form select").selectOption("Reds");
  await click(page, "Save the ruling");
  await paste(page, 1, REDS);
  await sees(page, /Reds.? has scores for week 1, but forfeited that match/);
  assert.equal(await button(page, /^Save/).count(), 0);
});

test("scores of a date that two weeks share are asked about", async () => {
  const page = await league();
  await goTo(page, "Results", 2);
  await unfold(page, "Change this week");
  await page.getByLabel("Date").fill("2026-09-01");
  await page.getByRole("option", { name: "Week 2, 1 Sept 2026" }).waitFor({ state: "attached" });
  await paste(page, 1, `2026-09-01\n${REDS}\n${BLUES}`);
  await page.getByLabel("Which week are the scores of 1 Sept 2026 for?").selectOption("2");
  await savePasted(page);
  await openMatch(page, 2, "Reds");
  assert.equal((await cells(page)).split(" ").sort().join(), REDS_WIN.toSorted().join());
});

test("a week's date and pairs can be changed, and points docked", async () => {
  const page = await league(FOUR);
  const [first] = (await listed(page))[0].match(/\w+/);
  await typeMatch(page, 1, first, REDS_WIN);
  await goTo(page, "Results", 2);
  await unfold(page, "Change this week");
  await assertAccessible(page);
  await click(page, "Pair by the standings");
  await eventually(async () => (await listed(page))[0].startsWith(first), true);
  await page.getByLabel("Date", { exact: true }).fill("2026-09-10");
  await page.getByRole("option", { name: /Week 2, 10 Sep/ }).waitFor({ state: "attached" });
  await openMatch(page, 1, first);
  await unfold(page, "Forfeit, award or dock points");
  await page.getByLabel(`Extra points for ${first}`).fill("-1");
  await click(page, "Save the ruling");
  await goTo(page, "Sheet", 1);
  await eventually(() => page.locator(".tenpin-league tbody tr").first().locator("td").nth(1).textContent(), "3");
});

test("a match on the card follows its league, is provisional until a newcomer has an average, and can still be undone", async () => {
  const page = await league("Reds: Ann 150\nBlues: Cy");
  await openMatch(page, 1, "Reds");
  await click(page, "Bowl it on the card");
  await sees(page, /Provisional/);
  await page.keyboard.type("9-8-".repeat(10));
  // Cy's 80 gives a handicap of 126.
  await sees(page.locator("#card"), "206");
  await click(page, "Undo");
  await tap(page, "1");
  await sees(page.locator("#card"), "81");
  await click(page, "Bowlers");
  await sees(page, /are the league’s/);
});

test("on a captain's phone, a newcomer has the handicap that the league will give", async () => {
  const page = await league("Reds: Ann 150\nBlues: Cy");
  await openMatch(page, 1, "Reds");
  await unfold(page, "Send it to a captain");
  const captain = await open(await page.getByLabel("Link", { exact: true }).inputValue());
  await click(captain, "Bowl this match");
  await sees(captain, /Provisional/);
  await captain.keyboard.type("9-8-".repeat(10));
  await sees(captain, /Won by .?Blues.?, 206 to 153/);
  await click(captain, "Bowl game 2");
  await captain.keyboard.type("9-6-".repeat(10));
  // An average of 70 gives 135.
  await sees(captain, /Won by .?Blues.?, 195 to 153/);
});

test("deleting a match or a league is shown, and can be undone", async () => {
  const page = await league();
  await typeMatch(page, 1, "Reds", REDS_WIN);
  const sheet = page.url();
  await menu(page, "History");
  await unhurried(page.locator(".series summary")).click();
  await button(page, "Delete game 3").waitFor();
  assert.equal(await button(page, /^Delete game [12]/).count(), 0);
  await click(page, "Delete series");
  const other = await open(sheet, page.context());
  await sees(other, "Deleted, and not counted");
  await click(page, "Undo");
  await sees(other, /Reds.? 4/);

  await goTo(other, "Settings");
  await assertAccessible(other);
  await click(other, "Delete the league");
  await sees(other, /Its games stay in History/);
  await sees(page, "12 games.");
  await other.goto(`${sheet.split("#")[0]}#deleted`);
  await button(other, /^Restore the league/).click();
  await sees(other, "Restored to Leagues.");
  await other.goto(sheet);
  await sees(other, /Reds.? 4/);
});

test("what is typed survives a full store, a reload, and another tab's change to the league", async () => {
  const page = await league(FOUR);
  await openMatch(page, 1, "Reds");
  await page.locator(".grid .score").first().focus();
  await typeOn(page, REDS_WIN);
  await fillStorage(page);
  await click(page, "Save");
  await sees(page, /storage is full/);
  await page.reload();
  const other = await open(page.url(), page.context());
  await goTo(other, "Settings");
  await other.getByLabel("Name", { exact: true }).fill("Wednesday");
  await click(other, "Save");
  await sees(page, "Wednesday");
  assert.equal(await cells(page), REDS_WIN.join(" "));
  await secretary.saveGrid(page);
  await goTo(other, "Results", 1);
  await sees(other, /\d+ to \d+/);
});

test("two names become one across History and its leagues, with a preview and an undo", async () => {
  const page = await league();
  await typeMatch(page, 1, "Reds", REDS_WIN);
  await paste(page, 2, "Ann 101 112 123\nBobby 154 185 176");
  await page.getByLabel("Who is Bobby?").selectOption({ label: "A substitute for Reds" });
  await savePasted(page);
  await menu(page, "History");
  await link(page, "Rename a person or team").click();
  await page.getByLabel("Called").selectOption("Bobby");
  await page.getByLabel("New name").fill("Ann");
  await sees(page, /were both in one game/);
  await page.getByLabel("New name").fill("Bo");
  await sees(page, /Bobby becomes Bo in 3 games and Tuesday Mixed/);
  await assertAccessible(page);
  await click(page, "Make them one");
  const names = async () => (await page.getByLabel("Called").locator("option").allTextContents()).includes("Bobby");
  await eventually(names, false);
  await click(page, "Undo");
  await eventually(names, true);
});
