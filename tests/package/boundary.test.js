// What passes between a program and WebAssembly: its exceptions, and its memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ScoringGame, scoreGame } from "tenpin";
import { Lane } from "tenpin/lane";

const thrown = new Error("the caller's own");
const fail = () => {
  throw thrown;
};
const throwingAt = (key, object) => Object.defineProperty(object, key, { enumerable: true, get: fail });

/** Often enough to use up WebAssembly's stack, if each leaked some. */
function throwsEveryTime(call, isExpected = (error) => error === thrown) {
  for (let count = 0; count < 5000; count++) assert.throws(call, isExpected);
}

for (const [name, Class] of Object.entries({ ScoringGame, Lane })) {
  test(`a getter that throws in ${name}'s rollLeaving harms neither that game nor the next`, () => {
    const game = Class.parse("X");
    for (const standing of [throwingAt(1, [7]), new Proxy([7], { get: fail })]) {
      throwsEveryTime(() => game.rollLeaving(standing));
    }
    const meddling = Object.defineProperty([7], 1, { get: () => game.roll(1) });
    throwsEveryTime(() => game.rollLeaving(meddling), Error);
    game.rollLeaving([7, 10]);
    assert.deepEqual([`${game}`, `${Class.parse("x7/")}`], ["X (8)[7-10]", "X 7/"]);
  });
}

test("nor does one in any option", () => {
  for (const options of [
    throwingAt("rules", {}),
    new Proxy({}, { ownKeys: fail }),
    new Proxy({}, { has: fail }),
    { bowlers: throwingAt(1, ["Ann"]) },
    { bowlers: [throwingAt("average", { name: "Ann" })] },
    ...Object.entries({ handicap: "max", blind: "penalty", points: "game" }).map(([name, key]) => ({
      [name]: throwingAt(key, {}),
    })),
  ]) {
    throwsEveryTime(() => new Lane(options));
  }
  throwsEveryTime(() => scoreGame("X", throwingAt("rules", {})));
  throwsEveryTime(() => ScoringGame.fromJSON(throwingAt("notation", {})));
  assert.deepEqual([`${new Lane({ bowlers: ["Ann"] })}`, scoreGame("X 5")], ["Ann:", 20]);
});

test("a freed game says that it cannot be used, and leaves its copies whole", () => {
  for (const free of ["free", Symbol.dispose]) {
    const game = ScoringGame.parse("9 9", { rules: "no-tap" });
    const copies = [game.clone(), ScoringGame.fromJSON(JSON.parse(JSON.stringify(game)))];
    game[free]();
    assert.throws(() => game.score(), Error);
    for (const copy of copies) assert.deepEqual(copy.toJSON(), { rules: "no-tap", notation: "X X" });
  }
});

test("every object that is not freed is left to the collector, but for the newest", (context) => {
  const watched = new Set();
  context.mock.method(FinalizationRegistry.prototype, "register", (_object, _pointer, token) => watched.add(token));
  context.mock.method(FinalizationRegistry.prototype, "unregister", (token) => watched.delete(token));
  const [kept, freedLater] = [new ScoringGame(), new ScoringGame()];
  const freedAtOnce = new ScoringGame();
  freedAtOnce.free();
  freedLater.free();
  const newest = new ScoringGame();
  assert.deepEqual(
    [kept, freedLater, freedAtOnce, newest].map((game) => watched.has(game)),
    [true, false, false, false],
  );
});
