// Games a second in Node. Each measure has a process of its own, so that none pays for another's garbage.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import bowling from "bowling";
import { ScoringGame, scoreGame } from "tenpin";
import { makeGames, plainScore } from "../support/games.js";
import { median } from "./figures.js";

const games = makeGames(10_000);
const pinfall = games.reduce((sum, game) => sum + game.score, 0);

const MEASURES = {
  peer: ({ frames }) => bowling(frames)[9].cumulative,
  floor: ({ balls }) => plainScore(balls),
  scoreGame: ({ notation }) => scoreGame(notation),
  frames: ({ notation }) => ScoringGame.parse(notation).frames()[9].total,
  roll({ balls }) {
    const game = new ScoringGame();
    for (const pins of balls) game.roll(pins);
    return game.score();
  },
};

/** Microseconds a game. The pause is timed too, since discarded games are freed in it. */
async function round(measure) {
  const start = performance.now();
  let sum = 0;
  for (const game of games) sum += measure(game);
  await setImmediate();
  assert.equal(sum, pinfall);
  return ((performance.now() - start) * 1000) / games.length;
}

const name = process.argv[2];
const times = [];
const megabytes = [];
for (let count = 0; count < (name === "roll" ? 100 : 40); count++) {
  times.push(await round(MEASURES[name]));
  megabytes.push(process.memoryUsage.rss() / 1e6);
}
const settled = times.slice(5);
console.log(JSON.stringify({ median: median(settled), mean: settled.reduce((a, b) => a + b) / settled.length, megabytes }));
