// Statistics, against figures worked out without tenpin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { violations } from "../support/axe.js";
import { eventually } from "../support/browser.js";
import { makeGames, plainScore } from "../support/games.js";
import { openHistory, texts } from "../support/history.js";
import { seriesEntry, soloEntry, weeklyEntries } from "../support/series.js";
import { download } from "../support/transfer.js";
import { click, inView, sees } from "../support/user.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const average = (games) => Math.floor(sum(games.map(({ score }) => score)) / games.length);
const tile = (name) => `.figures div:has(dt:text-is("${name}")) dd`;
const figure = async (page, name) => (await texts(page, `${tile(name)} > :not(small)`)).join(" ");
const headline = async (page) => (await texts(page, ".headline"))[0];
const rowsOf = async (page, label) => {
  const rows = await page.locator(`[aria-label="${label}"] tbody tr`).all();
  return Promise.all(rows.map(async (row) => (await texts(row, "th, td")).join(" | ")));
};
const namesIn = (page, label) => texts(page, `[aria-label="${label}"] tbody th`);
const allBowlers = (page) => page.getByRole("link", { name: "All bowlers" });
const choose = (page, field, label) => page.getByRole("combobox", { name: field, exact: true }).selectOption({ label });

test("the statistics of 300 games are those worked out without tenpin", async () => {
  const games = makeGames(300, 2);
  const noTap = soloEntry("Ann", "2000-01-04", [300], { rules: "no-tap" });
  const page = await openHistory([...weeklyEntries(games), noTap], "stats");

  const [totals, racks] = [games.map(({ score }) => score), games.flatMap((game) => game.racks)];
  const rate = (chances, isMade) => {
    const made = chances.filter(isMade).length;
    return `${Math.round((100 * made) / chances.length)}% ${made.toLocaleString("en")} of ${chances.length.toLocaleString("en")}`;
  };
  const [shotAt, cleared] = [racks.filter((rack) => rack.length === 2), (rack) => sum(rack) === 10];
  const singlePins = shotAt.filter(([first]) => first === 9);
  const series = totals.map((_, index) => (index % 3 ? 0 : sum(totals.slice(index, index + 3))));
  const firstBall = sum(racks.map(([first]) => first)) / racks.length;
  const isFilled = (frame) => /^(X|.\/)/.test(frame);
  const expected = {
    Games: 300,
    Average: `${average(games)} over 300 games`,
    "High game": Math.max(...totals),
    "High series": `${Math.max(...series)} 3 games`,
    "Clean games": `${games.filter(({ frames }) => frames.every(isFilled)).length} of 300`,
    "Frames filled": rate(
      games.flatMap(({ frames }) => frames),
      isFilled,
    ),
    "First-ball average": `${firstBall.toFixed(2)} over ${racks.length.toLocaleString("en")} balls`,
    Strikes: rate(racks, ([first]) => first === 10),
    Spares: rate(shotAt, cleared),
    "Single pins": rate(singlePins, cleared),
  };
  for (const [name, value] of Object.entries(expected))
    assert.deepEqual(await texts(page, tile(name)), [`${value}`], name);
  const losses = games.flatMap(({ racks, score }) =>
    racks.map((rack, index) => {
      if (rack.length < 2) return 0;
      return plainScore([...racks.with(index, [rack[0], 10 - rack[0]]).flat(), firstBall]) - score;
    }),
  );
  assert.equal(await headline(page), `Missed spares cost you ${Math.round(sum(losses) / 300)} pins a game.`);
  await sees(page, `From ${shotAt.length.toLocaleString("en")} spare chances in 3,000 frames.`);
  await sees(page, "Tap Pins on the keypad");
  const rolling = await page.locator(".chart").first().getAttribute("aria-label");
  assert.equal(
    rolling,
    `300 games. The rolling average goes from ${average(games.slice(0, 3))} to ${average(games.slice(-30))}.`,
  );

  await choose(page, "Period", "Last 30 games");
  const [now, change] = [average(games.slice(-30)), average(games.slice(-30)) - average(games.slice(-60, -30))];
  await eventually(() => figure(page, "Average"), `${now} ${change > 0 ? "+" : "−"}${Math.abs(change)}`);
  await choose(page, "Period", "Between dates");
  await page.getByLabel("To", { exact: true }).fill("2000-01-11");
  await eventually(() => figure(page, "Average"), `${average(games.slice(0, 6))}`);
  await choose(page, "Rules", "No-tap");
  await eventually(() => figure(page, "Average"), "300");
});

test("a season is compared with the one before, practice can be left out, and the filters are kept", async () => {
  const league = { tags: ["League"] };
  const page = await openHistory(
    [
      soloEntry("Ann", "2024-07-31", [140], league),
      soloEntry("Ann", "2024-08-01", [150, 160], league),
      soloEntry("Ann", "2025-09-02", [90]),
      soloEntry("Ann", "2025-09-02", [140, 150, 160], league),
    ],
    "stats",
  );
  await page.clock.setFixedTime(new Date("2026-07-31T12:00"));
  await choose(page, "Period", "This season");
  await eventually(() => figure(page, "Average"), "135 −20");
  assert.equal(await figure(page, "High series"), "450");
  await choose(page, "Tag", "League");
  await eventually(() => figure(page, "Average"), "150 −5");
  await choose(page, "Period", "Last season");
  await page.reload();
  await sees(page, "August 2024 to July 2025.");
  await sees(page, "Beside each figure is its change from the season before.");
  assert.deepEqual([await figure(page, "Average"), await figure(page, "Games")], ["155 +15", "2 +1"]);
});

test("all bowlers are one tap from the top, but for unnamed ones who shared a lane", async () => {
  const lane = [
    { name: "Ann", score: 150 },
    { name: "Bo", score: "X X X X X X X X X XXX" },
    { score: 50 },
    { score: 60 },
  ];
  const page = await openHistory([seriesEntry("2025-01-07", [lane, lane, lane])], "stats");
  assert.ok(await inView(allBowlers(page)));
  await allBowlers(page).click();
  await eventually(
    () => rowsOf(page, "All bowlers"),
    [
      "Bo | 300 3 games | 30.0 30 frames | 100% of 30 | 100% of 36 | 300 | 900",
      "Ann | 150 3 games | 15.0 30 frames | – | – | 150 | 450",
    ],
  );
  await sees(page, "Left out: 6 games by unnamed bowlers who shared a lane.");
  await click(page, "Bo");
  await eventually(() => figure(page, "Average"), "300");
});

/** Its miss at the 10 pin loses 10. */
const ONE_MISS = "X 9[10]- 8[6-10]/ X X X X X X XXX";

test("the view opens with the cost of missed spares, and gives no advice from too few chances", async () => {
  const games = (name, count) => soloEntry(name, "2025-01-07", Array(count).fill(ONE_MISS));
  const counted = soloEntry("Ann", "2025-01-14", ["X 9/ (8)1 X X X X X X XXX", 150]);
  const page = await openHistory([games("Ann", 10), counted, games("Bo", 2), games("Cy", 10)], "stats");
  assert.equal(
    await headline(page),
    "Missed spares cost you 10 pins a game. Where pins were recorded, the 10 pin costs 10.0.",
  );
  assert.ok(await inView(page.locator(".headline")));
  await sees(page, "From 22 spare chances in 110 frames, and 10 at that leave.");
  assert.deepEqual(await texts(page, ".kinds li"), [
    "Single pins 9.1 lost a game Made 1 of 11 (9%)",
    "Other leaves 0.0 lost a game Made 10 of 10 (100%)",
    "Splits 1.0 lost a game Made 0 of 1 (0%)",
  ]);
  assert.deepEqual(await texts(page, ".leaves li"), [
    "10 pin 10.0 a game made 0 of 10 0%",
    "6-10 none lost made 10 of 10 100%",
  ]);
  await sees(page, "From the 100 frames in which pins were being recorded.");

  await choose(page, "Bowler", "Cy");
  await eventually(() => headline(page), "Missed spares cost you 10 pins a game. The 10 pin costs 10.0.");
  await choose(page, "Bowler", "Bo");
  await eventually(() => headline(page), "Missed spares have cost you 20 pins so far.");
  await sees(page, "From 4 spare chances in 20 frames, too few to say where your pins go. That takes 16 more.");
  assert.equal((await texts(page, ".leaves .few"))[0], "10 pin 20 in all made 0 of 2 too few");
});

test("every leave can be shown", async () => {
  const marks = "9[1]- 9[2]- 9[3]- 9[4]- 9[5]- 9[6]- 9[7]- 9[8]- 9[9]- 9[10]-";
  const page = await openHistory([soloEntry("Ann", "", [marks, "8[1-2]- 8[1-3]- 8[2-4]/"])], "stats");
  await page.getByText("1 more leave").click();
  await eventually(() => page.locator(".leaves svg:visible").count(), 13);
});

test("tags narrow the games together, and the others stand side by side", async () => {
  const night = (score, ...tags) => soloEntry("Ann", "2025-01-07", [score], { tags });
  const nights = [night(150, "long", "Pearl"), night(200, "Long", "Solid"), night(120, "Short", "Solid")];
  const page = await openHistory([...nights, night(210, "Long", "Solid")], "stats");
  const tags = page.locator('[aria-label="Tags side by side"]');
  await click(tags, /^long$/i);
  await eventually(() => rowsOf(page, "Tags side by side"), ["Solid | 205 2 games | 210", "Pearl | 150 1 game | 150"]);
  assert.ok(await inView(tags));
  await choose(page, "And tag", "Solid");
  await page.reload();
  await eventually(() => figure(page, "Average"), "205");
  await choose(page, "Tag", "Any tag");
  await eventually(() => figure(page, "Average"), "176");
  await click(page, "Remove Solid");
  await eventually(() => figure(page, "Average"), "170");
});

test("leaves with too few chances come after the others, whatever they cost", async () => {
  const games = [`${"9[10]/ ".repeat(8)}9[10]- 9[10]/X`, "X 8[7-10]- X 8[7-10]- X X X X X XXX"];
  const page = await openHistory([soloEntry("Ann", "", games)], "stats");
  assert.deepEqual(await texts(page, ".leaves b"), ["10 pin", "7-10"]);
});

/** A game of 151, in which Ann misses every spare and Bo strikes. */
function bakerEntry() {
  const lane = new Lane({ bowlers: [{ name: "Owls", lineup: ["Ann", "Bo"] }] });
  for (let pair = 0; pair < 5; pair++) for (const pins of [9, 0, 10]) lane.roll(pins);
  for (const pins of [10, 10]) lane.roll(pins);
  return { id: "baker", added: 1, text: lane.save() };
}

test("a side and a team can be chosen, and each has its own average", async () => {
  const match = [
    { name: "Ann", score: 150, team: "Owls" },
    { name: "Bo", score: 181, team: "Owls" },
    { name: "Cy", score: 90, team: "Larks" },
  ];
  const page = await openHistory([bakerEntry(), seriesEntry("2025-01-07", [match])], "stats");
  await choose(page, "Bowler or team", "Owls (shared)");
  await eventually(() => texts(page, tile("Average")), [`${4 * 19 + 5 * 9 + 30} over 1 game`]);
  assert.ok(await inView(page.locator(tile("Average"))));
  await choose(page, "Bowler or team", "Owls (team)");
  await page.reload();
  await eventually(() => texts(page, tile("Average")), ["165 over 2 games"]);
  await allBowlers(page).click();
  await click(page, "Cy");
  await eventually(() => figure(page, "Average"), "90");
});

test("All bowlers is saved as CSV, with the filters that are chosen", async () => {
  const page = await openHistory([bakerEntry(), soloEntry("Cy", "", [150], { tags: ["Cup"] })], "stats=all");
  const saved = async () => {
    const lines = `${await download(page, "Save as CSV")}`.trim().split("\r\n");
    return lines.map((line) => line.split(",").slice(0, 6).join());
  };
  const [headings, cy, ...owls] = await saved();
  assert.deepEqual([headings, cy], ["Bowler,Team,Games,Average,Frames,Pins a frame", "Cy,,1,150,10,15.0"]);
  assert.deepEqual(owls, ["Bo,Owls,0,,5,21.2", "Ann,Owls,0,,5,9.0"]);
  await choose(page, "Squad", "Owls");
  assert.deepEqual(await saved(), [headings, ...owls]);
  await choose(page, "Tag", "Cup");
  assert.deepEqual(await saved(), [headings, cy]);
});

test("a coach sees the squad, with Baker frames counted for whoever bowled them", async () => {
  const page = await openHistory([bakerEntry(), soloEntry("Cy", "", [150])], "stats=all");
  await choose(page, "Squad", "Owls");
  await eventually(
    () => rowsOf(page, "All bowlers"),
    [
      "Bo | 21.2 5 frames | 100% of 5 | 100% of 7 | – | –",
      "Ann | 9.0 5 frames | 0% of 5 | 0% of 5 | 0% of 5 | 0% of 5",
    ],
  );
  await click(page, "Spares");
  await eventually(() => namesIn(page, "All bowlers"), ["Ann", "Bo"]);
  await click(page, "Bo");
  await eventually(() => texts(page, tile("Games")), ["0 and part of 1 more"]);
});

test("From after To says so", async () => {
  const page = await openHistory([soloEntry("Ann", "2025-01-07", [150])], "stats");
  await choose(page, "Period", "Between dates");
  await page.getByLabel("From", { exact: true }).fill("2025-01-07");
  await page.getByLabel("To", { exact: true }).fill("2025-01-06");
  await sees(page, "From is after To");
  await page.getByLabel("To", { exact: true }).fill("2025-01-07");
  await eventually(() => figure(page, "Average"), "150");
});

test("a history with no traditional game shows the rules that it has", async () => {
  const page = await openHistory([soloEntry("Ann", "", [250], { rules: "no-tap" })], "stats");
  assert.equal(await figure(page, "Average"), "250");
  assert.equal(await page.getByRole("combobox", { name: "Rules" }).inputValue(), "no-tap");
});

for (const [colorScheme, width] of [
  ["light", 320],
  ["dark", 1280],
]) {
  test(`the statistics have no violation, and show the leaves: ${colorScheme}, ${width} px`, async () => {
    const leaves = soloEntry("Ann", "2030-01-01", ["9[10]/ 9[10]- 8[7-10]1 X X X X X X XXX"], { tags: ["League"] });
    const entries = [...weeklyEntries(makeGames(90)), leaves, soloEntry("W".repeat(100), "", [100])];
    const page = await openHistory(entries, "stats", { colorScheme, viewport: { width, height: 800 } });
    await choose(page, "Period", "Last 30 games");
    await sees(page, "Beside each figure");
    await page.getByText("As a table").first().click();
    assert.deepEqual(await texts(page, ".leaves b"), ["7-10", "10 pin"]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await violations(page), []);
    await allBowlers(page).click();
    await click(page.locator('[aria-label="All bowlers"]'), "Strikes");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await violations(page), []);
  });
}
