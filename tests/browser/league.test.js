// A league night.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, open, openLane, profile, site, stored } from "../support/browser.js";
import { bestScore, describesOneOf, easiestFinishes, nextBall, scoreSoFar } from "../support/finishes.js";
import { GAME, makeGames } from "../support/games.js";
import {
  addBowlers,
  button,
  cardValue,
  changeRow,
  click,
  importFile,
  link,
  moreWays,
  scores,
  sees,
  tap,
  typeGame,
} from "../support/user.js";

const sum = (items, figure) => items.reduce((total, item) => total + figure(item), 0);
const texts = (page, selector) => page.locator(selector).allTextContents();
const field = (page, label) => page.getByLabel(label, { exact: true });

// Handicap is 90% of 220 less the average, and at most 65. Bea's blind is her average less 10.
const TEAMS = {
  Reds: [
    { name: "Ann", average: 181, handicap: 35 },
    { name: "Bea", average: 150, handicap: 63, blind: 140 },
  ],
  Blues: [
    { name: "Cal", average: 170, handicap: 45 },
    { name: "Dee", average: 140, handicap: 65 },
  ],
};

async function setUpMatch(page) {
  const bowlers = Object.values(TEAMS).flat();
  await click(page, "Bowlers");
  await field(page, "New bowler's name").click();
  await page.keyboard.type(bowlers.map(({ name }) => `${name}\n`).join(""));
  await moreWays(page, "League night", "Teams", "Handicap");
  await page.getByLabel("The match goes by").selectOption("Points");
  const figures = { "Name of team 1": "Reds", "Name of team 2": "Blues", Cap: 65 };
  Object.assign(figures, { "Each game": 2, "The series": 3, "Each position": 1 });
  for (const { name, average } of bowlers) figures[`Average of ${name}`] = average;
  for (const [label, value] of Object.entries(figures)) await field(page, label).fill(`${value}`);
  await changeRow(page, "Bea", "Absent");
  await click(page, "Done");
}

const totalOf = ({ blind, balls, handicap }) => (blind ?? scoreSoFar(balls)) + handicap;
const bestOf = ({ blind, balls, handicap }) => (blind ?? bestScore(balls)) + handicap;

/** Each line's goal, and its answer in words or as the finishes that would do. */
function expectedNeeds(me, sides) {
  const [[us, ours], [them, theirs]] = Object.entries(sides).sort(([, side]) => (side.includes(me) ? -1 : 1));
  const [total, best, lead, ceiling] = [
    sum(ours, totalOf),
    sum(ours, bestOf),
    sum(theirs, totalOf),
    sum(theirs, bestOf),
  ];
  function toBeat(figure) {
    const short = figure + 1 - total;
    if (short <= 0) return "already won";
    if (best <= figure) return best === figure ? "can tie at best" : "out of reach";
    if (ours.some((mate) => mate !== me && !mate.blind && nextBall(mate.balls)))
      return `${short} pin${short > 1 ? "s" : ""} between the bowlers still to finish`;
    return easiestFinishes(me.balls, scoreSoFar(me.balls) + short);
  }
  if (lead === ceiling || total > ceiling) return [[`For ${us} to win this game`, toBeat(ceiling)]];
  return [
    ...(total <= lead ? [[`For ${us} to pass ${them} in this game`, toBeat(lead)]] : []),
    ...(best >= ceiling ? [[`For ${us} to be sure of this game`, toBeat(ceiling)]] : []),
  ];
}

test("three games between two teams, with a blind: every total, point and need", async () => {
  const page = await openLane();
  await setUpMatch(page);
  const games = makeGames(9, 5);
  const night = [];
  const answers = [];
  for (let game = 1; game <= 3; game++) {
    const seat = (bowler) => ({ ...bowler, balls: [], plan: bowler.blind ? null : games.shift() });
    const sides = { Reds: TEAMS.Reds.map(seat), Blues: TEAMS.Blues.map(seat) };
    const everyone = [...sides.Reds, ...sides.Blues];
    night.push(sides);
    for (let frame = 1; frame <= 10; frame++) {
      for (const me of everyone.filter((bowler) => bowler.plan)) {
        for (const mark of me.plan.frames[frame - 1]) {
          const said = await texts(page, ".needs li");
          // In the last game these give way to the match's, for as long as that is open.
          const isMatchOpen = said.some((line) => /the match: (?!already won|out of reach)/.test(line));
          assert.ok(game === 3 || !said.join().includes("the match"));
          const lines = said.filter((line) => !line.includes("the match")).map((line) => line.split(": "));
          const expected = frame < 9 || isMatchOpen ? [] : expectedNeeds(me, sides);
          const isRight = (answer, at) => Array.isArray(answer) && describesOneOf(lines[at]?.[1] ?? "0", answer);
          assert.deepEqual(
            lines,
            expected.map(([goal, answer], at) => [goal, isRight(answer, at) ? lines[at][1] : answer]),
          );
          answers.push(...lines.map(([, answer]) => answer));
          await page.keyboard.type(mark);
          me.balls.push(me.plan.balls[me.balls.length]);
          if (frame > 1) assert.deepEqual((await texts(page, ".score b")).map(Number), everyone.map(totalOf));
        }
      }
    }
    assert.deepEqual(
      (await texts(page, "[part=score]")).map(Number),
      everyone.map((bowler) => bowler.blind ?? bowler.plan.score),
    );
    await checkRecap(page, night);
    if (game < 3) await click(page, `Bowl game ${game + 1}`);
  }
  for (const kind of [/between the bowlers/, /strike|spare/, /already won|out of reach/])
    assert.match(answers.join("\n"), kind);
  await page.reload();
  await page.locator(".recap").waitFor();
  await checkRecap(page, night);
});

async function checkRecap(page, night) {
  const share = (ours, theirs) => (Math.sign(ours - theirs) + 1) / 2;
  const totals = (team) => night.map((sides) => sum(sides[team], totalOf));
  const pointsOf = (us, them) =>
    3 * share(sum(totals(us), Number), sum(totals(them), Number)) +
    sum(night, (sides) => 2 * share(sum(sides[us], totalOf), sum(sides[them], totalOf))) +
    sum(night, (sides) => sum([0, 1], (place) => share(totalOf(sides[us][place]), totalOf(sides[them][place]))));
  const row = (heading, games) => [heading, ...games, ...(games.length > 1 ? [sum(games, Number)] : [])].join();
  const bowlerRows = (team) =>
    TEAMS[team].map(({ name }, place) =>
      row(
        name,
        night.map((sides) => totalOf(sides[team][place])),
      ),
    );
  const shown = await page
    .locator(".recap tbody tr")
    .evaluateAll((rows) => rows.map((tr) => [...tr.querySelectorAll("th, b")].map((cell) => cell.textContent).join()));
  assert.deepEqual(shown, [
    row("Reds", totals("Reds")),
    ...bowlerRows("Reds"),
    row("Blues", totals("Blues")),
    ...bowlerRows("Blues"),
  ]);
  const points = `${pointsOf("Reds", "Blues")} for Reds · ${pointsOf("Blues", "Reds")} for Blues`;
  await sees(page, night.length < 3 ? `Provisional points: ${points}` : `Final points: ${points}`);
  const [reds, blues] = [totals("Reds").at(-1), totals("Blues").at(-1)];
  await sees(page, `Won by ${reds > blues ? "Reds" : "Blues"}, ${Math.max(reds, blues)} to ${Math.min(reds, blues)}`);
}

test("averages come from earlier games with the same tag, and handicap decides who wins", async () => {
  const page = await openLane();
  await importFile(
    page,
    "Bowler,Date,Score,Tags\nBo,2020-01-07,100,League\nBo,2020-01-14,121,League\nBo,2020-01-15,250,",
  );
  await typeGame(page, `Ann: ${GAME}\nBo: 9- 9- 9- 9- 9- 9- 9- 9- X`);
  await click(page, "Bowlers");
  await page.getByText("Date, tags and note").click();
  await click(page, "League");
  await moreWays(page, "League night", "Handicap");
  await field(page, "Average of Ann").fill("200");
  await click(page, "Averages from History");
  await sees(page, "Filled 1 average from earlier games tagged League. There are none by Ann.");
  assert.equal(await field(page, "Average of Bo").inputValue(), "110");
  await click(page, "Done");

  // Ann has 167 + 18. Bo has 82 + 99, and each of his next two balls counts twice.
  await sees(page, "To win: 3 pins");
  await tap(page, "21");
  await sees(page, "Bo wins with 187");
  assert.deepEqual(await scores(page), ["167", "88"]);
});

test("the other team is entered by totals, and a latecomer starts at the current frame", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann", "Bo");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await changeRow(page, "Bo", "Total only");
  await click(page, "Done");
  await page.keyboard.type("x".repeat(8));
  await click(page, "Bowlers");
  await field(page, "New bowler's name").fill("Cy");
  await click(page, "Add");
  await page.getByLabel(/^Cy starts at frame 9/).check();
  await click(page, "Done");
  await page.keyboard.type("x81xxx81");
  await sees(page, "Enter the missing totals");
  await field(page, "Total of Bo").fill("301");
  await page.keyboard.press("Enter");
  await sees(page, "from 0 to 300");
  await field(page, "Total of Bo").fill("145");
  await page.keyboard.press("Enter");
  await sees(page, "Ann wins with 300");
  assert.deepEqual(await scores(page), ["300", "145", "18"]);
});

test("a series target counts the games that are to come", async () => {
  const page = await openLane();
  await addBowlers(page, "Ann");
  await click(page, "Bowlers");
  await moreWays(page, "League night");
  await page.getByText("Targets", { exact: true }).click();
  await field(page, "Series target of Ann").fill("600");
  await field(page, "Game target of Ann").fill("101");
  await click(page, "Done");
  await page.keyboard.type("9-9-9-9-9-9-xx");
  assert.deepEqual(await texts(page, ".needs li"), [
    "For a game of 101: 6 on the next ball",
    "For a series of 600: 516 pins more, with 2 games to come",
  ]);
});

test("the recap sets a game against the bowler's record, and gives a picture", async () => {
  const page = await openLane();
  await importFile(page, "Bowler,Date,Score\nAnn,2020-01-07,150\nAnn,2020-01-14,160");
  await link(page, "Back to the game").click();
  await addBowlers(page, "Ann");
  await page.keyboard.type("9/".repeat(10));
  await page.keyboard.type("9");
  await sees(page, "A clean game! A personal best!");
  await sees(page, "35 pins over your average of 155");
  assert.deepEqual(await texts(page, ".recap dl div"), ["Strikes0", "Spares10", "Open frames0"]);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Share a picture")]);
  const picture = readFileSync(await download.path());
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.ok(picture.readUInt32BE(16) >= 1000, "it is wide enough to read");
});

test("on a later day the page offers a new night, and a series can be given another date", async () => {
  const context = await profile();
  await context.clock.setFixedTime("2026-03-03T20:00");
  const page = await openLane(site.url, context);
  await addBowlers(page, "Ann");
  await page.keyboard.type("x".repeat(12));
  await button(page, "Bowl game 2").waitFor();
  await context.clock.setFixedTime("2026-03-10T19:00");
  await page.reload();
  await click(page, "New night, same line-up");
  await tap(page, "X");
  assert.equal(await cardValue(page), "Ann: X");
  const dates = async () => (await stored(page)).map(({ text }) => text.match(/2026-03-\d\d/)?.[0]).sort();
  await eventually(dates, ["2026-03-03", "2026-03-10"]);
  await click(page, "Bowlers");
  await page.getByText("Date, tags and note").click();
  await field(page, "Date").fill("2026-03-09");
  await click(page, "Done");
  await eventually(dates, ["2026-03-03", "2026-03-09"]);
});

test("the scoreboard has no keypad, fills a large screen, and follows another tab", async () => {
  const context = await profile({ viewport: { width: 1920, height: 1080 } });
  const page = await openLane(site.url, context);
  await addBowlers(page, ..."ABCDEFGH");
  const board = await open(`${site.url}#board`, context);
  await sees(board, "A is up");
  await page.keyboard.type("x72");
  await eventually(async () => (await scores(board)).slice(0, 3), ["10", "9", "0"]);
  assert.equal(await board.locator("[part=keypad]").count(), 0);
  for (const tab of [page, board]) {
    const sheet = tab.locator(".sheet");
    const { width, height } = await sheet.boundingBox();
    assert.ok(width * height > 0.55 * 1920 * 1080, `${width} by ${height}`);
    assert.ok(await sheet.evaluate(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight));
  }
});
