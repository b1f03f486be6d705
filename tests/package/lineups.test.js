// Sides, substitutes and matches, through the package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lane } from "tenpin/lane";
import { toSvg } from "tenpin/svg";

const textsOf = (svg) => Array.from(svg.matchAll(/>([^<>]+)</g), ([, text]) => text);

test("the picture names who bowled each frame, and who won the match whoever won its last game", () => {
  const bowlers = [
    { name: "Reds", lineup: ["Ann", "<Bea>"] },
    { name: "Blues", lineup: ["Cal", "Dee"] },
  ];
  const lane = new Lane({ bowlers, planned: 2 });
  lane.setTotal(0, 200);
  lane.setTotal(1, 100);
  assert.deepEqual(lane.state().match.complete, false);
  lane.nextGame();
  while (lane.state().turn) lane.roll(4);
  const texts = textsOf(toSvg(JSON.parse(JSON.stringify(lane.state()))));
  assert.ok(texts.includes("Match won by Reds, 280 to 180"));
  assert.deepEqual(
    [texts.filter((text) => text === "Dee").length, texts.some((text) => text.includes("Bea"))],
    [5, true],
  );
});

test("a row that one person bowls says so, and a total has nobody's balls", () => {
  const rows = Lane.parse("Ann: X 7\nBo: = 150").state().bowlers;
  assert.deepEqual(
    rows.map(({ by, nextBowler }) => [by, nextBowler]),
    [
      [["Ann", "Ann"], "Ann"],
      [null, null],
    ],
  );
});

test("a wrong line-up, substitute or withdrawal is refused, and changes nothing", () => {
  const lineups = [["Ann"], [..."ABCDEFGHIJK"], ["Ann", "ann"], ["Ann", ""], ["Ann", { name: "Bo", team: "A" }], "Ann"];
  for (const lineup of lineups) {
    assert.throws(() => new Lane({ bowlers: [{ name: "Side", lineup }] }), { code: "invalid-argument" });
  }
  const lane = Lane.parse("Ann: X\nBo:");
  const before = lane.save();
  for (const bowler of ["BO", "", 7, undefined, { name: "Cy", average: 301 }]) {
    assert.throws(() => lane.substitute(0, bowler), { code: "invalid-argument" });
  }
  assert.throws(() => lane.withdraw(0, { blind: "yes" }), { code: "invalid-argument" });
  assert.equal(lane.save(), before);
});
