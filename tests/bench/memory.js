// The process's peak memory, in MB, during each half million games that are rolled and never freed.

import { setImmediate } from "node:timers/promises";
import { ScoringGame } from "tenpin";
import { makeGames } from "../support/games.js";

const games = makeGames(10_000);
const peaks = new Array(10).fill(0);
for (let round = 0; round < 500; round++) {
  for (const { balls } of games) {
    const game = new ScoringGame();
    for (const pins of balls) game.roll(pins);
  }
  await setImmediate();
  const half = Math.floor(round / 50);
  peaks[half] = Math.max(peaks[half], Math.round(process.memoryUsage.rss() / 1e6));
}
console.log(JSON.stringify(peaks));
