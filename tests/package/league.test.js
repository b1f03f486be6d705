// `tenpin/league` at its boundary, and its sheet. The season's rules are tested in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { schedule, standings, toHtml } from "tenpin/league";
import { assertAccessible } from "../support/axe.js";
import { open, profile } from "../support/browser.js";
import { makeLeague } from "../support/league.js";

const side = (team, bowlers, more) => ({
  team,
  bowlers: Object.entries(bowlers).map(([name, games]) => ({ name, games })),
  ...more,
});
const REDS = side("Reds", { Ann: [160, 140, 180] });
const BLUES = side("Blues", { Cy: [170, 175, 150] });
const inWeek2 = (...sides) => ({ matches: [{ week: 2, sides }] });
const numbered = (count) => Array.from({ length: count }, (_, index) => `T${index + 1}`);

function cardOf(...teams) {
  const lane = new Lane({ bowlers: teams.map((team) => ({ name: `One of ${team}`, team })) });
  for (const seat of teams.keys()) lane.setTotal(seat, 150 + seat);
  return lane.save();
}

test("a card's match takes awarded points and a forfeit", () => {
  const match = { week: 1, series: cardOf("Reds"), awarded: { reds: 0.5, Blues: -1 }, forfeited: "Blues" };
  const { teams, matches } = standings({ planned: 1, teams: ["Greens"], matches: [match] });
  assert.deepEqual(
    teams.map(({ name, won, lost }) => `${name} ${won} ${lost}`),
    ["Reds 2.5 0", "Greens 0 0", "Blues -1 2"],
  );
  assert.deepEqual(
    matches[0].sides.map(({ points, forfeited }) => `${points} ${forfeited}`),
    ["2 false", "0 true"],
  );
});

test("a field that is undefined is left out, and given points replace the usual ones", () => {
  const won = (more) => standings({ ...inWeek2({ ...REDS, awarded: undefined }, BLUES), ...more }).teams[0].won;
  assert.deepEqual([won({ points: undefined }), won({ points: { game: 2 } }), won({ points: {} })], [3, 4, 0]);
});

test("a bad league is refused with the week, the team and the bowler", () => {
  const ofAnn = (games) => inWeek2(BLUES, side("Reds", { Ann: games }));
  const ofMatch = (match) => ({ matches: [{ week: 2, ...match }] });
  const ann = { name: "Ann", average: 150 };
  for (const [league, message, options] of [
    ...[301, -1, 1.5, Number.NaN, "150", "Absent", undefined, true].map((game) => [
      ofAnn([150, game]),
      /^week 2: Reds: Ann: game 2 must be a whole number from 0 to 300, "absent" or null, not /,
    ]),
    [ofAnn([1, 2, 3, 4]), /^week 2: Reds: Ann: there are 4 games, but the league plans 3/],
    [ofAnn("150"), /^week 2: Reds: Ann: the games must be an array/],
    [inWeek2(REDS, side("Blues", { ANN: [] })), /^week 2: Blues: ANN is in the match twice/],
    [inWeek2({ team: "Reds", bowlers: [{ games: [] }] }), /^week 2: Reds: bowler 1: name must be a string/],
    [inWeek2({ team: "Reds", bowlers: [{ ...ann, games: [] }] }), /^week 2: Reds: Ann: there is no option "average"/],
    [inWeek2({ ...REDS, award: 1 }), /^week 2: Reds: there is no option "award"/],
    [inWeek2({ team: "Reds" }), /^week 2: Reds: the bowlers must be an array/],
    [inWeek2(REDS, null), /^week 2: side 2: a side must be an object, not null/],
    [inWeek2({ ...REDS, awarded: "1" }), /^week 2: Reds: awarded points must be a number/],
    [inWeek2({ ...REDS, awarded: Number.NaN }), /^week 2: Reds: awarded points must be from/],
    [inWeek2(), /^week 2: a match has two teams, or one for a bye, not 0/],
    [ofMatch({}), /^week 2: match 1 must have either sides or a series/],
    [ofMatch({ sides: [REDS], series: cardOf("Reds") }), /either sides or a series/],
    [ofMatch({ sides: [REDS], forfeited: "Blues" }), /go with a series/],
    [ofMatch({ series: "Ann: X" }), /^week 2: the series of match 1: it is damaged/],
    [ofMatch({ series: cardOf("Reds"), awarded: new Map() }), /^week 2: awarded must be a plain object/],
    [ofMatch({ series: cardOf("Reds", "Blues"), forfeited: "Greens" }), /^week 2: Greens cannot forfeit/],
    [ofMatch({ week: 0, sides: [REDS] }), /^match 1: its week must be a whole number from 1 to 104, not 0/],
    [{ matches: [], bowlers: [{ ...ann, average: 301 }] }, /^Ann: an average must be/],
    [{ matches: [], bowlers: [ann, ann] }, /^Ann has two entering averages/],
    [{ matches: [], teams: ["Reds", "reds"] }, /^two teams are called reds/],
    [{ matches: [], weeks: [{}, { date: "2026-02-30" }] }, /^week 2 of the schedule: "2026-02-30" is not a date/],
    [{ matches: [], weeks: [{ pairs: [["Reds", "REDS"]] }] }, /^week 1 of the schedule: REDS is in the match twice/],
    [{}, /^the matches must be an array/],
    [[], /^a league must be an object, not an array/],
    [ofAnn([]), /^the weeks from 3 cannot end with week 2/, { week: 2, from: 3 }],
    [ofAnn([]), /^there is no option "to"/, { to: 2 }],
  ]) {
    assert.throws(() => standings(league, options), { code: "invalid-argument", message });
  }
  for (const call of [() => schedule([], 3), () => schedule(["A", "a"], 3), () => schedule(["A"]), () => toHtml({})]) {
    assert.throws(call, { code: "invalid-argument" });
  }
});

test("a league at its limits is taken, and one past them is refused", () => {
  const byes = (count) => ({ matches: numbered(count).map((team) => ({ week: 104, sides: [{ ...REDS, team }] })) });
  const aSide = (count) => inWeek2(side("Reds", Object.fromEntries(numbered(count).map((name) => [name, [100]]))));
  assert.deepEqual(
    [standings(byes(64)).teams.length, standings(aSide(6)).bowlers.length, schedule(numbered(64), 104).length],
    [64, 6, 104],
  );
  for (const call of [
    () => standings(byes(65)),
    () => standings(aSide(7)),
    () => standings(inWeek2({ team: "Reds", bowlers: Array(1e9) })),
    () => standings({ matches: [{ week: 105, sides: [REDS] }] }),
    () => standings({ matches: [], weeks: Array(105).fill({}) }),
    () => standings(inWeek2({ ...REDS, team: "R".repeat(101) })),
    () => schedule(Array(1e9), 1),
    () => schedule(["Reds"], 105),
  ]) {
    assert.throws(call, { code: "too-large" });
  }
});

test("what a getter throws is passed on, and the next call works", () => {
  const thrown = new RangeError("mine");
  const games = Object.defineProperty([150], 0, {
    get() {
      throw thrown;
    },
  });
  assert.throws(
    () => standings(inWeek2(side("Reds", { Ann: games }))),
    (error) => error === thrown,
  );
  assert.equal(standings(inWeek2(REDS)).week, 2);
});

async function sheetOf(league, options, viewport = { width: 360, height: 800 }) {
  const page = await open("about:blank", await profile({ viewport }));
  await page.setContent(`<!doctype html><html lang="en"><title>Sheet</title>
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <main style="font-family: sans-serif">${toHtml(JSON.parse(JSON.stringify(standings(league, options))))}</main>`);
  return page;
}

const rowsOf = (page, name) =>
  page
    .getByRole("table", { name })
    .getByRole("row")
    .evaluateAll((rows) => rows.map(({ cells }) => Array.from(cells, (cell) => cell.textContent).join("|")));

test("the sheet has each table of a handicap league", async () => {
  const league = {
    handicap: { basis: 200, percent: 100 },
    bowlers: [{ name: "Ann", average: 150 }],
    weeks: [{}, {}, { pairs: [["Blues"], ["greens", "reds"]] }],
    matches: [
      { week: 1, sides: [side("Reds", { Ann: [] }), side("Greens", { Di: [] })] },
      { week: 2, sides: [{ ...REDS, awarded: -0.25 }, BLUES] },
      { week: 2, sides: [side("Greens", { Di: [100] })] },
    ],
  };
  const page = await sheetOf(league);
  assert.deepEqual(await rowsOf(page, "Teams"), [
    "#|Team|Won|Lost|%|Pins|Total|High game|High series",
    "1|Reds|2.75|1|73.3|480|630|180|480",
    "2|Blues|1|3|25.0|495|600|175|495",
    "3|Greens|1|0|100.0|100|200|100|–",
  ]);
  assert.deepEqual(await rowsOf(page, "Results of week 2"), [
    "Team|Against|Game 1|Game 2|Game 3|Total|Points",
    "Greens|Bye|200|–|–|200|1",
    "Reds|Blues|210|190|230|630|3",
    "Blues|Reds|205|210|185|600|1",
  ]);
  assert.deepEqual(await rowsOf(page, "Next: week 3"), ["Lanes|Team|Against", "–|Blues|Bye", "1–2|Greens|Reds"]);
  assert.equal((await rowsOf(page, "Bowlers"))[2], "Ann|Reds|3|480|160|150|50|180|480|230|630");
  assert.match((await rowsOf(page, "Top scores"))[4], /^Bowler hcp series\|Ann\s\(630\), Cy\s\(600\)$/);
  const text = await page.locator("main").innerText();
  for (const note of [
    "Not finished: Reds v Greens in week 1.",
    "Not finished: Greens (bye). Provisional until a newcomer's average is set: Greens (bye).",
    "0.25 points docked from Reds.",
  ]) {
    assert.ok(text.includes(note), note);
  }
});

test("the sheet leaves out what a league does not use", () => {
  const html = toHtml(standings({ planned: 1, points: {}, ...inWeek2(side("Reds", { Ann: [150] })) }));
  assert.match(html, /High game/);
  assert.doesNotMatch(html.split("</style>")[1], /handicap|hcp|series|won|points|next/i);
  assert.doesNotMatch(toHtml(standings({ matches: [] })), /<table/);
});

test("names stay text, on their lines and in their places", async () => {
  const [markup, hebrew] = ["</table><img src=x>\n\n# &amp;", "\u202eאבג"];
  const league = { name: markup, ...inWeek2(side(markup, { [hebrew]: [167] }, { awarded: 1 })) };
  assert.match(toHtml(standings(league)), /^<div>\n(.+\n)+$/, "Markdown would end the HTML at a blank line");
  const page = await sheetOf(league);
  assert.equal(await page.locator("img").count(), 0);
  assert.match((await rowsOf(page, "Bowlers"))[1], /^\u2068אבג\u2069\|<\/table><img src=x> # &amp;\|1\|167\|/);
});

test("twelve teams fit a phone with nothing to scroll, and two sides of paper", async () => {
  const page = await sheetOf(makeLeague({ teams: 12, aSide: 6, weeks: 36 }), { week: 35 });
  await assertAccessible(page);
  const overflowing = (elements) => elements.filter((it) => it.scrollWidth > it.clientWidth + 1).length;
  assert.equal(await page.locator("main :is(div, th, td)").evaluateAll(overflowing), 0);
  const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };
  for (const format of ["A4", "Letter"]) {
    assert.equal(`${await page.pdf({ format, margin })}`.match(/\/Type \/Page\b/g).length, 2, format);
  }
});
