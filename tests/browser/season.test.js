// A whole season, by every way in, held against the package's `standings`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { schedule, standings, toHtml } from "tenpin/league";
import { assertAccessible } from "../support/axe.js";
import { eventually, open, openLane } from "../support/browser.js";
import * as secretary from "../support/secretary.js";
import { button, chooseFile, click, link, menu, sees } from "../support/user.js";

const { goTo, openMatch, paste, saveGrid, savePasted, startLeague, typeOn, unfold } = secretary;

/** Flo is a newcomer. */
const TEAMS = {
  Reds: { Ann: 150, Bo: 171 },
  Blues: { Cy: 160, Di: 145 },
  Greens: { Ed: 180, Flo: null },
  Golds: { Gus: 140, Hal: 155 },
  Greys: { Ida: 165, Jo: 135 },
};
const PEOPLE = Object.values(TEAMS).flatMap(Object.entries);
const PAIRS = schedule(Object.keys(TEAMS), 4);
const CARD_WEEK = 2;

/** In the week that is bowled on cards, every frame of a game is alike. */
function scoreOf(week, name, game) {
  const mixed = (name.charCodeAt(0) * 37 + week * 53 + game * 29) % 97;
  return week === CARD_WEEK ? 10 * (1 + (mixed % 9)) : 115 + mixed;
}

const sideOf = (week, team) => ({
  team,
  bowlers: Object.keys(TEAMS[team]).map((name) => ({
    name,
    games: [0, 1, 2].map((game) => scoreOf(week, name, game)),
  })),
});

function makeSeason() {
  const matches = PAIRS.slice(0, 3).flatMap((pairs, index) =>
    pairs.map((pair) => ({ week: index + 1, sides: pair.map((team) => sideOf(index + 1, team)) })),
  );
  const side = (week, team) =>
    matches.flatMap((it) => (it.week === week ? it.sides : [])).find((it) => it.team === team);
  side(1, "Reds").bowlers[1].games.fill("absent");
  side(1, "Golds").bowlers[0].name = "Kim";
  side(3, "Greys").bowlers[1].name = "Lou";
  const dateOf = (week) => `2026-09-${`${1 + 7 * week}`.padStart(2, "0")}`;
  const league = {
    name: "Tuesday Mixed",
    handicap: { basis: 220, percent: 90 },
    points: { game: 1, series: 1 },
    bowlers: PEOPLE.flatMap(([name, average]) => (average ? { name, average } : [])),
    weeks: PAIRS.map((pairs, week) => ({ date: dateOf(week), pairs })),
    matches,
  };
  return { league, side };
}

const bowlersOf = ({ sides }) => sides.flatMap(({ bowlers }) => bowlers);

async function typeIn(page, match) {
  await openMatch(page, match.week, match.sides[0].team);
  const names = bowlersOf(match).map(({ name }) => name);
  if (match.week === 1 && names.includes("Bo")) await click(page, "Blind for Bo");
  if (names.includes("Kim")) {
    await click(page, "Sub for Gus");
    await page.getByLabel("Substitute 1 of Golds").fill("Kim");
  }
  await page.locator(".grid .score").first().focus();
  await typeOn(
    page,
    bowlersOf(match).flatMap(({ games }) => games.filter(Number.isInteger)),
  );
  await sees(page, /^Points: /);
  await saveGrid(page);
}

async function bowl(page, match) {
  await page.locator("#card").waitFor();
  for (const game of [0, 1, 2]) {
    if (game > 0) await click(page, `Bowl game ${game + 1}`);
    const frame = bowlersOf(match).map(({ games }) => `${games[game] / 10}-`);
    await page.keyboard.type(frame.join("").repeat(10));
  }
}

async function linkOn(page) {
  return page.getByLabel("Link", { exact: true }).inputValue();
}

/** The cells of every table of the sheet that is on a page. */
const tablesOn = (page) =>
  page
    .locator(".tenpin-league table")
    .evaluateAll((all) => all.map((it) => [...it.rows].map((row) => row.textContent)));

async function assertSheet(page, league, week) {
  const expected = await open("about:blank");
  await expected.setContent(toHtml(standings(league, { week })));
  await goTo(page, "Sheet", week);
  const tables = await tablesOn(expected);
  assert.ok(tables.length > 3);
  await eventually(() => tablesOn(page), tables);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

test("a season that comes in all four ways has the standings' answer on the sheet, on its cards, and once restored", async () => {
  const [page, { league, side }] = [await openLane(), makeSeason()];
  const line = ([team, people]) =>
    `${team}: ${Object.entries(people)
      .map((it) => it.join(" ").trim())
      .join(", ")}`;
  await startLeague(page, Object.entries(TEAMS).map(line).join("\n"));
  const inWeek = (week) => league.matches.filter((match) => match.week === week);
  for (const match of inWeek(1)) await typeIn(page, match);

  const [here, away] = inWeek(CARD_WEEK).filter(({ sides }) => sides.length === 2);
  await typeIn(
    page,
    inWeek(CARD_WEEK).find(({ sides }) => sides.length === 1),
  );
  await openMatch(page, CARD_WEEK, here.sides[0].team);
  await click(page, "Bowl it on the card");
  await bowl(page, here);
  await click(page, "See the sheet");

  await openMatch(page, CARD_WEEK, away.sides[0].team);
  await unfold(page, "Send it to a captain");
  await assertAccessible(page);
  const captain = await open(await linkOn(page));
  await click(captain, "Bowl this match");
  await bowl(captain, away);
  await click(captain, "Send the result");
  await page.goto(await linkOn(captain));
  await sees(page, /belongs in week 2/);
  await assertAccessible(page);
  await click(page, "Put it in week 2");

  const message = inWeek(3)
    .flatMap(bowlersOf)
    .map(({ name, games }) => `${name} ${games.join(" ")}`);
  await paste(page, 3, message.join("\n"));
  await page.getByLabel("Who is Lou?").selectOption({ label: "A substitute for Greys" });
  // By chance, Ed's scores are Bo's plus 14.
  assert.ok(await button(page, "Save").isDisabled());
  await click(page, "Keep these 3 games");
  await assertAccessible(page);
  await savePasted(page);
  await assertAccessible(page);
  await assertSheet(page, league, 3);
  await assertAccessible(page);

  // Flo's first night sets her average, so this moves her handicap in every later week.
  const before = standings(league, { from: 1 });
  side(1, "Greens").bowlers[1].games.fill(300);
  await openMatch(page, 1, "Greens");
  await page.getByLabel("Game 1 of Flo").focus();
  await typeOn(page, [300, 300, 300]);
  await saveGrid(page);
  const pointsIn = ({ matches }) => matches.map(({ sides }) => `${sides.map(({ points }) => points)}`);
  const after = standings(league, { from: 1 });
  const moved = after.matches.filter(({ week }, at) => week > 1 && pointsIn(after)[at] !== pointsIn(before)[at]);
  assert.ok(moved.length > 0);
  await eventually(() => page.locator(".knock-on li").count(), moved.length);
  for (const week of [1, 2, 3]) await assertSheet(page, league, week);

  await click(page, "Files");
  assert.deepEqual(standings(JSON.parse(await downloaded(page, "The league as JSON"))).teams, after.teams);

  for (const { week, sides } of after.matches.filter((match) => match.sides.length === 2)) {
    await openMatch(page, week, sides[0].team);
    await click(page, "Open on the card");
    const onCard = async () => {
      const text = await page.locator("#card .recap").textContent();
      return sides.map(({ total }) => text.includes(`${total}`));
    };
    await eventually(onCard, [true, true]);
    await menu(page, "Share this series");
    await page.goto(await linkOn(page));
    await sees(page, /This match is in .* already/);
    await link(page, `week ${week} of Tuesday Mixed`).click();
  }

  await menu(page, "Back up");
  const restored = await openLane();
  await chooseFile(restored, await downloaded(page, "Save a backup"));
  await button(restored, /^Add \d+ games, with 1 league/).click();
  await link(restored.locator(".merged"), "Leagues").click();
  await restored.getByRole("link", { name: /Tuesday Mixed/ }).click();
  await assertSheet(restored, league, 3);
});
