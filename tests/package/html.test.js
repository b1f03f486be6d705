// `tenpin/html` and a series' games, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import MarkdownIt from "markdown-it";
import { toHtml } from "tenpin/html";
import { Lane } from "tenpin/lane";
import { GAME } from "../support/games.js";
import { matchUnderWay, wholeMatch } from "../support/night.js";

function parsed(card) {
  const { body } = new JSDOM(toHtml(card)).window.document;
  assert.equal(body.childNodes.length, 1);
  return { tag: body.firstChild, drawing: body.querySelector("template").content };
}
const texts = (scope, selector) => Array.from(scope.querySelectorAll(selector), (it) => it.textContent.trim());

test("a lane gives the state after each game, and stays at the last", () => {
  const lane = matchUnderWay();
  const before = lane.state();
  const { game, games, complete, teams } = lane.state(1);
  assert.deepEqual([game, games, complete, teams.map(({ series }) => series)], [1, 2, true, [220, 100]]);
  for (const bad of [0, 3, 1.5, "1", null]) assert.throws(() => lane.state(bad), { code: "invalid-argument" });
  assert.deepEqual([lane.state(), lane.state(2), lane.undo()], [before, before, true]);
});

test("`best` has no handicap, and is the score once nothing is to come", () => {
  const lane = matchUnderWay();
  const bests = (game) => lane.state(game).bowlers.map(({ best }) => best);
  assert.deepEqual([...bests(1), ...bests(2)], [190, 90, 290, 300]);
  lane.withdraw(0);
  assert.deepEqual(bests(), [7, 300]);
});

test("any name crosses from Rust whole", () => {
  const names = ['"\\', "a\\u0041", "[{", "😀\u2028é", "a\u0001\u001fb"];
  assert.deepEqual(
    new Lane({ bowlers: names }).state().bowlers.map(({ name }) => name),
    names,
  );
});

test("the tag has the attributes that were given, on a line of its own", () => {
  const series = wholeMatch().save();
  const attributes = (card) => Object.fromEntries(Array.from(parsed(card).tag.attributes, (it) => [it.name, it.value]));
  assert.deepEqual(attributes({ series, game: 1, lang: "de-AT" }), { series, game: "1", lang: "de-AT" });
  const value = "Ann: 9\r\nBo:";
  assert.deepEqual(attributes({ value, rules: "no-tap" }), { value, rules: "no-tap", lang: "en" });
  assert.match(toHtml({ series }), /^<tenpin-scorecard [^\t\n>]*>\n<template[^\t\n]*$/);
});

test("Markdown passes a card on as it is, and goes on with the prose after it", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true });
  const cards = [{}, { value: "*Ann*: 33 9- X\n\n_Bo_ <template> `b`: --" }, { series: wholeMatch().save() }].map(
    toHtml,
  );
  for (const card of [...cards, cards.join("")]) {
    assert.equal(
      markdown.render(`# Results\n\n${card}\n\n*Well* done`),
      `<h1>Results</h1>\n${card}\n<p><em>Well</em> done</p>\n`,
    );
  }
});

test("a match's card has the handicaps, the teams' totals, the points and the winner of each game", () => {
  const [first, second] = parsed({ series: wholeMatch().save() }).drawing.querySelectorAll(".card");
  assert.deepEqual(texts(first, "[part=status], [part=team]"), [
    "Game 1: Won by Owls, 220 to 100",
    "Owls 220 190 + Handicap 30 Provisional points 3",
    "Foxes 100 90 + Handicap 10 Provisional points 0",
  ]);
  assert.deepEqual(texts(second, "[part=status], [part=team]"), [
    "Match won by Owls, 3 to 2",
    "Owls 120 90 + Handicap 30 Series 340 Points 3",
    "Foxes 200 190 + Handicap 10 Series 300 Points 2",
  ]);
});

test("two sides that take turns have totals of their own only for games or points", () => {
  const bowlers = ["Reds", "Blues"].map((name) => ({ name, lineup: [`${name} 1`, `${name} 2`] }));
  const totals = (points) => texts(parsed({ series: new Lane({ bowlers, points }).save() }).drawing, "[part=team]");
  assert.deepEqual([totals(), totals({ game: 1 })], [[], ["Reds 0 Games 0", "Blues 0 Games 0"]]);
});

test("users' text stays text", () => {
  const name = `"'><b id=a>&amp;</template></style><!--`;
  const lane = new Lane({
    bowlers: [
      { name, team: name },
      { name: "B", lineup: [`${name}1`, `${name}2`] },
    ],
  });
  for (const card of [{ value: `${name}: X`, lang: name }, { series: lane.save() }]) {
    const { tag, drawing } = parsed(card);
    assert.deepEqual([texts(drawing, "[part=name]")[0], drawing.querySelector("#a")], [name, null]);
    for (const [key, text] of Object.entries(card)) assert.equal(tag.getAttribute(key), text);
  }
});

test("what is wrong is refused, with its cause", () => {
  const series = wholeMatch().save();
  assert.throws(() => toHtml({ value: "Ann: 56" }), { code: "too-many-pins" });
  for (const [card, message] of [
    [GAME, /plain object/],
    [{ value: 145 }, /value must be a string/],
    [{ editable: true }, /no option "editable"/],
    [{ value: GAME, series }, /not both/],
    [{ series: GAME }, /series cannot be opened/],
    [{ series, game: 3 }, /from 1 to 2, not 3/],
    [{ series, rules: "no-tap" }, /scored under traditional/],
    [{ value: GAME, rules: "candlepin" }, /candlepin/],
  ]) {
    assert.throws(() => toHtml(card), { code: "invalid-argument", message });
  }
});

test("a finished match marks its winner, and not the last game's", () => {
  const bowlers = ["Reds", "Blues"].map((team) => ({ name: `${team} 1`, team }));
  const lane = new Lane({ bowlers, planned: 2 });
  for (const [seat, score] of [200, 100].entries()) lane.setTotal(seat, score);
  lane.nextGame();
  for (const [seat, score] of [140, 150].entries()) lane.setTotal(seat, score);
  const { drawing } = parsed({ series: lane.save() });
  assert.deepEqual([texts(drawing, ".won > span"), texts(drawing, ".winner").length], [["Reds", "Reds"], 1]);
});

test("a lane in place of the options is refused, and not drawn as an empty card", () => {
  assert.throws(() => toHtml(new Lane()), { code: "invalid-argument" });
});
