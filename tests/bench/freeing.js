// The processor time and peak memory of one synchronous loop that rolls this many games, and frees each.

import assert from "node:assert/strict";
import { ScoringGame } from "tenpin";
import { makeGames } from "../support/games.js";
import { processorTime } from "./figures.js";

const games = makeGames(10_000);
const start = processorTime();
for (let count = 0; count < Number(process.argv[2]); count++) {
  const { balls, score } = games[count % games.length];
  const game = new ScoringGame();
  for (const pins of balls) game.roll(pins);
  assert.equal(game.score(), score);
  game[Symbol.dispose]();
}
const seconds = (processorTime() - start) / 1e6;
console.log(JSON.stringify({ seconds, megabytes: Math.round((process.resourceUsage().maxRSS * 1024) / 1e6) }));
