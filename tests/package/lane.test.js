// `tenpin/lane`, as a program meets it. The rules of turns and standings have their own tests in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ScoringGame } from "tenpin";
import { Lane } from "tenpin/lane";
import { format1, GAME, makeGames } from "../support/games.js";

function finish(lane, pins) {
  while (lane.state().turn) lane.roll(pins[lane.state().turn.seat]);
}

test("bowlers take turns, and each way to bowl is for whoever is up", () => {
  const lane = new Lane({ bowlers: ["Ann", "Bo"] });
  lane.roll(10);
  lane.rollLeaving([7, 10]);
  assert.deepEqual(lane.state().turn, { seat: 1, frame: 1, ball: 2, pinsStanding: 2 });
  lane.foul();
  lane.setFrame(0, 1, "9/");
  assert.equal(`${lane}`, "Ann: 9/\nBo: (8)[7-10]F");
  assert.deepEqual([lane.undo(), `${lane}`], [true, "Ann: X\nBo: (8)[7-10]F"]);
  assert.deepEqual([lane.redo(), lane.redo()], [true, false]);
});

test("its frames are ScoringGame's", () => {
  for (const notation of ["X ? (8)[7-10]F 5", ...makeGames(50).map((game) => game.notation)]) {
    assert.deepEqual(Lane.parse(notation).state().bowlers[0].frames, ScoringGame.parse(notation).frames());
  }
});

test("a match has handicaps, a blind, winners and points, and opens again as it was saved", () => {
  const lane = new Lane({
    bowlers: [
      { name: "Ann", average: 100, team: "Owls" },
      { name: "Bo", average: 150, team: "Foxes", absent: true },
    ],
    handicap: { basis: 200, percent: 100, max: 90 },
    points: { game: 2, series: 1 },
  });
  finish(lane, [4]);
  lane.nextGame();
  lane.setTotal(0, 200);
  const { bowlers, match, ...state } = lane.state();
  const [ann, bo] = [
    { score: 200, handicap: 90, total: 290, series: 460, winner: true },
    { score: 140, handicap: 50, total: 190, series: 380, winner: false },
  ];
  const teams = [
    { name: "Owls", ...ann, points: 3 },
    { name: "Foxes", ...bo, points: 2 },
  ];
  assert.deepEqual(state, { game: 2, games: 2, rules: "traditional", complete: true, turn: null, teams });
  assert.deepEqual([match.on, match.complete, match.sides.map(({ score }) => score)], ["points", false, [3, 2]]);
  const noBalls = { frames: null, by: null, nextBowler: null };
  assert.deepEqual(bowlers, [
    { name: "Ann", ...ann, team: "Owls", absent: false, best: 200, ...noBalls },
    { name: "Bo", ...bo, team: "Foxes", absent: true, best: 140, ...noBalls },
  ]);
  assert.equal(`${lane}`, "Ann: = 200\nBo: = 140");
  assert.deepEqual(Lane.open(lane.save()).state(), lane.state());
});

test("it opens a series that the first release stored", () => {
  const lane = Lane.open(`${format1("series.txt")}`);
  const { game, rules, bowlers } = lane.state();
  assert.deepEqual([game, rules, `${lane}`], [2, "no-tap", "Zoë: X\n8/ (7)"]);
  assert.deepEqual([bowlers[0].team, bowlers[0].series], ["Team 1", 167 + 48 + 10]);
});

test("a state is a copy, and a finished game can still be changed", () => {
  const lane = Lane.parse(GAME);
  lane.state().bowlers[0].frames.length = 0;
  lane.setFrame(0, 1, "--");
  assert.deepEqual([lane.state().bowlers[0].frames.length, lane.state().bowlers[0].score], [10, 147]);
});

test("a refused call has a code, and changes nothing", () => {
  const lane = Lane.parse("Ann: 7\nBo:");
  const before = lane.save();
  for (const [code, call] of [
    ["too-many-pins", () => lane.roll(4)],
    ["invalid-pins", () => lane.roll(259)],
    ["invalid-pins", () => lane.roll("1")],
    ["invalid-pins", () => lane.rollLeaving([11])],
    ["invalid-argument", () => lane.setFrame(2, 1, "X")],
    ["invalid-frame", () => lane.setFrame(0, 0, "X")],
    ["invalid-argument", () => lane.setTotal(0, 301)],
    ["invalid-argument", () => lane.nextGame()],
    ["game-over", () => Lane.parse(GAME).roll(0)],
    ["invalid-argument", () => new Lane({ bowler: ["Ann"] })],
    ["invalid-argument", () => new Lane({ bowlers: [] })],
    ["invalid-argument", () => new Lane({ handicap: true })],
    ["ambiguous-notation", () => Lane.parse("Ann: 145")],
    ["invalid-argument", () => new Lane({ bowlers: ["Zoë", "ZOE\u0308"] })],
    ["too-large", () => new Lane({ bowlers: [..."abcdefghijklm"] })],
    ["invalid-argument", () => Lane.open("Ann: X")],
    ["ambiguous-notation", () => Lane.parse("Ann: 2026-12-24")],
  ]) {
    assert.throws(call, { code }, `${call}`);
  }
  assert.equal(lane.save(), before);
});
