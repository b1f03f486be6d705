// Statistics, against figures worked out without tenpin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { eventually } from "../support/browser.js";
import { makeGames } from "../support/games.js";
import { openHistory, texts } from "../support/history.js";
import { seriesEntry, soloEntry, weeklyEntries } from "../support/series.js";
import { click, sees } from "../support/user.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const average = (games) => Math.floor(sum(games.map(({ score }) => score)) / games.length);
const figure = async (page, name) => (await texts(page, `.figures div:has(dt:text-is("${name}")) dd`))[0];
const choose = (page, field, label) => page.getByRole("combobox", { name: field }).selectOption({ label });

test("the statistics of 300 games are those worked out without tenpin", async () => {
  const games = makeGames(300, 2);
  const noTap = soloEntry("Ann", "2000-01-04", [300], { rules: "no-tap" });
  const page = await openHistory([...weeklyEntries(games), noTap], "stats");

  const [totals, racks] = [games.map(({ score }) => score), games.flatMap((game) => game.racks)];
  const rate = (chances, isMade) => {
    const made = chances.filter(isMade).length;
    return `${Math.round((100 * made) / chances.length)}% ${made} of ${chances.length}`;
  };
  const [shotAt, cleared] = [racks.filter((rack) => rack.length === 2), (rack) => sum(rack) === 10];
  const singlePins = shotAt.filter(([first]) => first === 9);
  const series = totals.map((_, index) => (index % 3 ? 0 : sum(totals.slice(index, index + 3))));
  const expected = {
    Games: 300,
    Average: average(games),
    "High game": Math.max(...totals),
    "High series": `${Math.max(...series)} 3 games`,
    "Clean games": games.filter(({ frames }) => frames.every((frame) => /^(X|.\/)/.test(frame))).length,
    "First-ball average": (sum(racks.map(([first]) => first)) / racks.length).toFixed(2),
    Strikes: rate(racks, ([first]) => first === 10),
    Spares: rate(shotAt, cleared),
    "Single pins": rate(singlePins, cleared),
  };
  for (const [name, value] of Object.entries(expected)) assert.equal(await figure(page, name), `${value}`, name);
  await sees(page, "No pins are recorded yet");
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
  assert.equal(await figure(page, "High series"), "450 3 games");
  await choose(page, "Tag", "League");
  await eventually(() => figure(page, "Average"), "150 −5");
  await choose(page, "Period", "Last season");
  await page.reload();
  await sees(page, "August 2024 to July 2025. Beside each figure is its change from the season before.");
  assert.deepEqual([await figure(page, "Average"), await figure(page, "Games")], ["155 +15", "2 +1"]);
});

test("all bowlers stand in one table, but for unnamed ones who shared a lane", async () => {
  const lane = [
    { name: "Ann", score: 150 },
    { name: "Bo", score: "X X X X X X X X X XXX" },
    { score: 50 },
    { score: 60 },
  ];
  const page = await openHistory([seriesEntry("2025-01-07", [lane, lane, lane])], "stats");
  const cells = await texts(page, "[aria-label='All bowlers'] tbody tr > *");
  assert.equal(cells.join(" "), "Bo 300 3 300 900 100% – Ann 150 3 150 450 – –");
  await sees(page, "Left out: 6 games by unnamed bowlers who shared a lane.");
  await click(page, "Bo");
  await eventually(() => figure(page, "Average"), "300");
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
    assert.deepEqual(await texts(page, ".leaves li > :not(svg)"), ["10", "made 1 of 2", "7-10", "made 0 of 1"]);
    assert.deepEqual(await violations(page), []);
  });
}
