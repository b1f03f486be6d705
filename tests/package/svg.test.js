// `tenpin/svg`, read back by an XML parser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { Lane } from "tenpin/lane";
import { toSvg } from "tenpin/svg";
import { GAME, GAME_TOTALS } from "../support/games.js";

/** Throws unless the picture is well formed. */
const parsed = (svg) => new JSDOM(svg, { contentType: "image/svg+xml" }).window.document;
const texts = (svg, selector = "text") => Array.from(parsed(svg).querySelectorAll(selector), (it) => it.textContent);
const row = (svg, seat) => texts(svg, `svg > g > g:nth-of-type(${seat + 2}) text`).filter(Boolean);

test("a row holds the name, each mark and total, and the score", () => {
  const frames = GAME.split(" ").flatMap((marks, index) => [...marks, `${GAME_TOTALS[index]}`]);
  const svg = toSvg(`Ann: ${GAME}\nBo: = 170`, { title: "Final" });
  assert.deepEqual(
    [row(svg, 0), row(svg, 1)],
    [
      ["Ann", ...frames, "167"],
      ["Bo", "Winner", "Total only", "170"],
    ],
  );
  assert.deepEqual(texts(svg, "title"), ["Final: Ann 167, Bo 170"]);
});

test("a state, even through JSON, gives the picture that its value gives", () => {
  const state = JSON.parse(JSON.stringify(Lane.parse("9 (8)/", { rules: "no-tap" }).state()));
  assert.equal(toSvg(state), toSvg("9 (8)/", { rules: "no-tap" }));
  assert.equal(parsed(toSvg(state)).querySelectorAll("circle").length, 1);
});

test("it shows handicaps, blinds, teams and points, in the language and theme asked for", () => {
  const bowlers = [
    { name: "Ann", average: 100, team: "Owls" },
    { name: "Bo", team: "Foxes", absent: true },
  ];
  const lane = new Lane({ bowlers, handicap: { basis: 200, percent: 100 }, points: { game: 1.5 } });
  lane.setTotal(0, 150);
  const svg = toSvg(lane.state(), { lang: "de-AT", theme: "dark" });
  assert.deepEqual(row(svg, 1), ["Bo", "Foxes", "Fehlt: Blindwertung", "200", "120+80"]);
  assert.deepEqual(row(svg, 2), ["Owls", "Sieg · 150+100 · Vorläufige Punkte 1,5", "250"]);
  assert.equal(parsed(svg).querySelector("rect").getAttribute("fill"), "#11151d");
  assert.equal(toSvg(GAME, { lang: "fr" }), toSvg(GAME));
});

test("users' text stays text", () => {
  const shape = (svg) => Array.from(parsed(svg).querySelectorAll("*"), (it) => [it.tagName, ...it.getAttributeNames()]);
  const draw = (text) => {
    const state = new Lane({ bowlers: [{ name: "a", team: "a" }] }).state();
    state.bowlers[0].name = state.bowlers[0].team = state.teams[0].name = text;
    return toSvg(state, { title: text, lang: text });
  };
  for (const [text, shown = text] of [
    ["</text><script>alert(1)</script>"],
    ['" onload="alert(1)'],
    ["&amp; ]]> <!-- $& {name}"],
    ["a\0\u001b\ud800\uffffz", "a\ufffd\ufffd\ufffd\ufffdz"],
    ["a\u202eb\nc", "ab c"],
  ]) {
    assert.deepEqual(shape(draw(text)), shape(draw("plain")));
    assert.equal(texts(draw(text)).filter((found) => found === shown).length, 4, text);
  }
});

test("a wrong argument is refused", () => {
  const state = Lane.parse("X").state();
  for (const values of [
    [],
    [7],
    [{}],
    [new Lane()],
    [{ ...state, bowlers: [{ ...state.bowlers[0], total: "<b>" }] }],
    [state, { rules: "no-tap" }],
    ["X", { theme: "toString" }],
    ["X", { titel: "Final" }],
    ["X", { title: 7 }],
    ["X", null],
  ]) {
    assert.throws(() => toSvg(...values), { code: "invalid-argument" }, JSON.stringify(values));
  }
  assert.throws(() => toSvg("Ann: X 56"), { code: "too-many-pins", frame: 2, offset: 8 });
});

test("the score's column holds a handicap and a series in a wide font", () => {
  const lane = new Lane({ bowlers: [{ name: "Ann", average: 100 }], handicap: { basis: 220, percent: 100 } });
  for (let game = 1; game <= 3; game++) {
    if (game > 1) lane.nextGame();
    lane.setTotal(0, 230);
  }
  const picture = parsed(toSvg(lane.state()));
  const figures = [...picture.querySelectorAll("text")].find((it) => it.textContent === "230+120 · Series 1050");
  const room = 2 * (picture.querySelector("g > rect").getAttribute("width") - figures.getAttribute("x"));
  const widthInDejaVuSans = 140;
  assert.ok(room > widthInDejaVuSans, `${room} px`);
});
