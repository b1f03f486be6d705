// History, Recently deleted and Add scores.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { violations } from "../support/axe.js";
import { eventually, open, openLane, site, stored, storedBalls } from "../support/browser.js";
import { format1, GAME, makeGames } from "../support/games.js";
import { glances, openHistory, openRow, show, texts } from "../support/history.js";
import { fillHistory, seriesEntry, soloEntry, weeklyEntries } from "../support/series.js";
import { scratchFolder } from "../support/site.js";
import {
  addBowlers,
  button,
  cardValue,
  click,
  doubleTap,
  launchOptions,
  link,
  menu,
  PHONE,
  sees,
  tap,
} from "../support/user.js";

const DAY = "2025-11-04";
const annsNight = () => soloEntry("Ann", DAY, [150, GAME, 170], { tags: ["League"] });
const ANNS_NIGHT = "Ann 150 167 170 series 487 League";

/** Ann has the top score, and her team loses. */
function match() {
  const game = [
    { name: "Ann", team: "Pin Pals", average: 200, score: 200 },
    { name: "Bo", team: "Pin Pals", average: 150, absent: true },
    { name: "Cy", team: "Splitters", average: 150, score: GAME },
    { name: "Di", team: "Splitters", average: 150, score: 150 },
  ];
  return seriesEntry("2025-11-11", [game, game], { handicap: [200, 100], points: [2, 1], note: "Dry lanes" });
}

test("series are grouped by night, with their totals and the true result, and open to their marks", async () => {
  const page = await openHistory([annsNight(), soloEntry("Bo", DAY, ["X 7/"]), match()]);
  assert.deepEqual(await texts(page, ".night"), ["Tuesday, 11 November 2025", "Tuesday, 4 November 2025"]);
  assert.deepEqual(await glances(page), [
    "Pin Pals 0 provisional points 390 390 series 780 Ann 200 200 series 400 Bo 140 blind 140 blind series 280 " +
      "Splitters 5 provisional points 417 won 417 won series 834 Cy 167 167 series 334 Di 150 150 series 300 Teams with handicap",
    "Bo 30 Unfinished",
    ANNS_NIGHT,
  ]);
  assert.equal(await button(page, /^Delete/).count(), 0);
  await openRow(page);
  for (const text of ["Dry lanes", "Won by Splitters"]) await sees(page, text);
  const marks = ["Ann total only 200", "Bo absent 140", `Cy ${GAME} 167`, "Di total only 150"];
  assert.deepEqual(await texts(page, ".marks"), [...marks, ...marks]);
});

test("the list is filtered by bowler and tag, and keeps its filters while a game is opened on the card", async () => {
  const page = await openHistory([
    annsNight(),
    soloEntry("Ann", DAY, [99]),
    soloEntry("Bo", DAY, [140], { tags: ["League"] }),
  ]);
  await page.getByLabel("Bowler").selectOption({ label: "Ann" });
  await eventually(() => glances(page), ["Ann 99", ANNS_NIGHT]);
  await page.getByLabel("Tag").selectOption({ label: "League" });
  await eventually(() => glances(page), [ANNS_NIGHT]);
  await openRow(page);
  await click(page, "Open game 2");
  await page.getByRole("button", { name: /^Ann, frame 10:/ }).waitFor();
  await menu(page, "History");
  await eventually(() => glances(page), [ANNS_NIGHT]);
});

test("10,000 games are listed a page at a time, and a page that is emptied gives way to the last", async () => {
  const page = await openHistory(weeklyEntries(makeGames(10_000)));
  await click(page, "Older");
  await sees(page, "10,000 games. Showing series 21 to 40 of 3,334.");
  assert.ok((await page.locator("#view *").count()) < 1000);

  const short = await openHistory(weeklyEntries(makeGames(63)));
  await click(short, "Older");
  await openRow(short);
  await click(short, "Delete series");
  await sees(short, /^60 games\.$/);
  assert.equal((await glances(short)).length, 20);
});

test("a series' date, tags, note and totals are changed, and the change is undone", async () => {
  const page = await openHistory([annsNight()]);
  await openRow(page);
  await click(page, "Edit");
  await page.getByLabel("Game 3").fill("301");
  await click(page, "Save");
  await sees(page, 'Game 3 must be a whole number from 0 to 300, not "301".');
  for (const [label, text] of Object.entries({
    "Game 3": "201",
    Date: "2025-11-03",
    Tags: "Riverside",
    Note: "New ball",
  })) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await click(page, "League", "Save");
  await eventually(() => glances(page), ["Ann 150 167 201 series 518 Riverside"]);
  for (const text of ["Monday, 3 November 2025", "New ball"]) await sees(page, text);
  await click(page, "Undo");
  await eventually(() => glances(page), [ANNS_NIGHT]);
});

test("games deleted one by one, or with a double tap, are all in Recently deleted and go back in order", async () => {
  const page = await openHistory([annsNight()]);
  await openRow(page);
  await doubleTap(button(page, "Delete game 1"));
  await eventually(() => glances(page), ["Ann 167 170 series 337 League"]);
  await click(page, "Delete game 1", "Delete game");
  await sees(page, "No games yet");
  await page.reload();
  await link(page, "Recently deleted (3)").click();
  await sees(page, /^Deleted on /);
  for (const score of [170, 150, 167]) await click(page, new RegExp(`^Restore Ann ${score}`));
  await sees(page, "Nothing is here");
  await show(page, "history");
  await eventually(() => glances(page), [ANNS_NIGHT]);
});

test("a series is deleted in one step; that can be undone, and so can emptying Recently deleted", async () => {
  const page = await openHistory([annsNight()]);
  const before = await stored(page);
  await openRow(page);
  await click(page, "Delete series");
  await sees(page, "The 3 games are in Recently deleted.");
  await click(page, "Undo");
  await eventually(() => stored(page), before);

  await click(page, "Delete series");
  await link(page, "Recently deleted (1)").click();
  await click(page, "Empty now");
  await eventually(() => stored(page), []);
  await click(page, "Undo");
  await eventually(() => glances(page), [ANNS_NIGHT]);
});

test("a visit with the clock a year ahead leaves the latest 200 in Recently deleted", async () => {
  const removed = Array.from({ length: 201 }, (_, index) => {
    const entry = soloEntry("Ann", DAY, [index]);
    return { ...entry, removed: { at: Date.now() - index * 1000, from: `was-${entry.id}`, reason: "deleted" } };
  });
  const page = await openHistory(removed);
  await link(page, "Recently deleted (201)").waitFor();
  await page.clock.setFixedTime(Date.now() + 365 * 86_400_000);
  await page.reload();
  await link(page, "Recently deleted (200)").click();
  await button(page, /^Restore Ann 0,/).waitFor();
  assert.equal((await stored(page)).length, 200);
});

test("a displaced version replaces the one in History only when asked", async () => {
  const entry = soloEntry("Ann", DAY, [150]);
  const removed = { at: Date.parse("2025-11-05T12:00"), from: entry.id, reason: "displaced" };
  const displaced = { ...entry, id: "removed-1", text: entry.text.replace("\t150\t", "\t151\t"), removed };
  const page = await openHistory([entry, displaced], "deleted");
  await sees(page, "Replaced or undone on 5 Nov 2025");
  await click(page, /^Restore/);
  await sees(page, "History has another version: Ann 150 (4 Nov 2025). What differs: score.");
  await click(page, "Replace that version");
  await eventually(() => glances(page), ["Ann 150"]);
  await show(page, "history");
  await eventually(() => glances(page), ["Ann 151"]);
});

test("scores are added once by a double tap, a repeat is asked about, and a wrong total is named", async () => {
  const page = await openHistory([annsNight()], "add");
  assert.equal(await page.getByLabel("Bowler").inputValue(), "Ann");
  const type = async (...totals) => {
    for (const [index, total] of totals.entries()) await page.getByLabel(`Game ${index + 1}`).fill(`${total}`);
  };
  await click(page, "Add to History");
  await sees(page, "Type the total of at least one game.");
  await type(180, "19o");
  await click(page, "Add to History");
  await sees(page, 'Game 2 must be a whole number from 0 to 300, not "19o".');

  await page.getByLabel("Date").fill("2025-11-11");
  await type(180, 190, 200, 110, 120);
  await click(page, "League");
  await doubleTap(button(page, "Add to History"));
  await sees(page, "Added 5 games for Ann on 11 Nov 2025.");
  await type(120, 130);
  await click(page, "Add to History");
  await sees(page, "History already has: Ann 120 (11 Nov 2025).");
  await click(page, "Add only what is new");
  await sees(page, "Added 1 game for Ann on 11 Nov 2025. History already had 1 game.");
  await type(180);
  await click(page, "Add to History", "Add all as new games");
  await sees(page, /^Added 1 game for Ann on 11 Nov 2025\.$/);
  await click(page, "Undo");
  await sees(page, "Undone.");
  await show(page, "history");
  await eventually(() => glances(page), ["Ann 180 190 200 110 120 130 series 930 League", ANNS_NIGHT]);
});

test("the list follows the tab that is scoring, which is told of a deletion and can have its game back", async () => {
  const scoring = await openLane();
  await addBowlers(scoring, "Ann");
  const page = await open(`${site.url}#history`, scoring.context());
  await sees(page, "No games yet");
  await tap(scoring, "X 7/");
  await eventually(() => glances(page), ["Ann 30 Unfinished"]);
  await openRow(page);
  for (const [tab, name] of [
    [page, "Undo"],
    [scoring, "Bring it back"],
  ]) {
    await click(page, "Delete game");
    await sees(scoring, "has been deleted in another tab");
    assert.equal(await cardValue(scoring), "");
    await click(tab, name);
    await eventually(() => cardValue(scoring), "Ann: X 7/");
    await scoring.getByText("has been deleted").waitFor({ state: "detached" });
  }
  await tap(scoring, "9");
  await eventually(async () => (await stored(page)).map(({ text }) => text.includes("X 7/ 9")), [true]);
});

test("the game in progress returns to the card when its deletion is undone, or restored after a reload", async () => {
  const page = await openLane();
  await tap(page, "X 7");
  await menu(page, "History");
  await openRow(page);
  await click(page, "Delete game", "Undo");
  await sees(page, "Undone.");
  await link(page, "Back to the game").click();
  await eventually(() => cardValue(page), "X 7");
  await page.goBack();
  await click(page, "Delete game");
  await link(page, "Recently deleted (1)").click();
  await page.reload();
  await click(page, /^Restore/);
  await sees(page, "Restored to History.");
  assert.equal(await page.getByText("another tab").count(), 0);
  await link(page, "Back to the game").click();
  await tap(page, "2");
  await eventually(() => storedBalls(page), ["X 72"]);
});

test("a ball after a deletion begins a series of its own, and the deleted one comes back beside it", async () => {
  const page = await openLane();
  await tap(page, "X 7");
  await menu(page, "History");
  await openRow(page);
  await click(page, "Delete game");
  await link(page, "Back to the game").click();
  await tap(page, "9");
  await show(page, "deleted");
  await click(page, /^Restore/);
  await eventually(() => storedBalls(page), ["9", "X 7"]);
  await link(page, "Back to the game").click();
  assert.equal(await cardValue(page), "9 ?");
});

/** Runs in the page, and writes until the browser refuses even a few bytes. */
async function fillToTheBrim() {
  const opening = indexedDB.open("tenpin");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  for (let size = 32_768, key = 0; size >= 8; key++) {
    const transaction = opening.result.transaction("state", "readwrite");
    transaction.objectStore("state").put(crypto.getRandomValues(new Uint8Array(size)), key);
    await new Promise((resolve) => Object.assign(transaction, { onabort: resolve, oncomplete: resolve }));
    if (transaction.error) size /= 2;
  }
  opening.result.close();
}

test("with storage really full, unsaved games are listed, and deleting for good makes room for them", async () => {
  const context = await chromium.launchPersistentContext(join(scratchFolder(), "profile"), {
    ...launchOptions(),
    ...PHONE,
    serviceWorkers: "block",
  });
  try {
    const page = await context.newPage();
    const [session, { origin }] = [await context.newCDPSession(page), new URL(site.url)];
    const limit = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    await limit(100_000);
    await page.goto(site.url);
    await page.locator("#card").waitFor();
    await fillHistory(page, [annsNight(), soloEntry("Bo", "2025-11-01", [99])]);
    await page.evaluate(fillToTheBrim);
    await tap(page, "X");
    await sees(page, "Not saving: storage is full");
    await menu(page, "History");
    await eventually(() => glances(page), ["Bowler 1 10 Unfinished", ANNS_NIGHT, "Bo 99"]);
    await openRow(page, 1);
    await click(page, "Delete series");
    await sees(page, "Storage is full, so there is no room for this in Recently deleted.");
    await click(page, "Delete for good");
    await sees(page, "The 3 games are deleted for good.");
    assert.equal((await stored(page)).length, 1);
    await limit(undefined);
    await eventually(() => storedBalls(page), ["", "X"]);
  } finally {
    await context.close();
  }
});

test("the list jumps to a month, and Back finds its page, its open series and its place on the screen", async () => {
  const page = await openHistory(weeklyEntries(makeGames(300)));
  await page.getByLabel("Go to month").selectOption({ label: "June 2000" });
  await eventually(async () => (await texts(page, ".night"))[0], "Tuesday, 27 June 2000");
  await openRow(page, 10);
  const opener = button(page, "Open game 2");
  await opener.scrollIntoViewIfNeeded();
  const { y } = await opener.boundingBox();
  await opener.click();
  await page.locator("#card").waitFor();
  await page.goBack();
  await eventually(async () => (await opener.boundingBox())?.y, y);
  assert.equal((await texts(page, ".night"))[0], "Tuesday, 27 June 2000");
  await menu(page, "Statistics");
  await menu(page, "History");
  await sees(page, "Showing series 1 to 20");
  assert.deepEqual([await opener.count(), await page.evaluate(() => scrollY)], [0, 0]);
});

test("format 1 is listed whole, and records that cannot be read are reported and left alone", async () => {
  const unreadable = [
    { id: "newer", added: 1, text: "tenpin\t5\n" },
    { id: "odd", added: "soon", text: 7 },
  ];
  const page = await openHistory([...JSON.parse(format1("backup.json")).series, ...unreadable]);
  await sees(page, /^2 saved records cannot be shown: it is damaged, or it was saved by a newer version/);
  await sees(page, "5 games.");
  assert.deepEqual((await stored(page)).slice(-2), unreadable);
});

test("a right-to-left name, tag or note cannot turn a number round, and markup stays text", async () => {
  const options = { tags: ["\u202eLeague"], note: "\u202e<b>x</b>" };
  const page = await openHistory([soloEntry("Ann\u202e", DAY, [167], options), soloEntry("שרה", DAY, [145, 99])]);
  await openRow(page, 1);
  await sees(page, "<b>x</b>");
  assert.deepEqual(await glances(page), ["\u2068שרה\u2069 145 99 series 244", "Ann 167 League"]);
  for (const view of ["history", "stats"]) {
    await show(page, view);
    assert.doesNotMatch(await page.locator("#view").textContent(), /\u202e/);
  }
});

for (const [colorScheme, width] of [
  ["light", 320],
  ["dark", 1280],
]) {
  test(`no view of the log has a violation: ${colorScheme}, ${width} px`, async () => {
    const entries = [
      match(),
      annsNight(),
      soloEntry("W".repeat(100), DAY, Array(9).fill(300), { tags: ["W".repeat(100)] }),
    ];
    const page = await openHistory(entries, "history", { colorScheme, viewport: { width, height: 800 } });
    const found = [];
    const look = async (text) => {
      await sees(page, text);
      found.push(...(await violations(page)));
    };
    await openRow(page);
    await look("Dry lanes");
    await click(page, "Edit");
    await look("Add tag");
    await click(page, "Cancel", "Delete game 2");
    await link(page, "Recently deleted (1)").click();
    await look(/^Deleted on /);
    await show(page, "add");
    for (const [label, text] of Object.entries({ Bowler: "Ann", Date: DAY, "Game 1": "150" })) {
      await page.getByLabel(label).fill(text);
    }
    await click(page, "Add to History");
    await look("History already has");
    assert.deepEqual(found, []);
  });
}
