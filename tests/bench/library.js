// Times one measure in Node, turn about with the peer, so that both meet the same noise.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import bowling from "bowling";
import { ScoringGame, scoreGame } from "tenpin";
import { makeGames, plainScore } from "../support/games.js";
import { median, processorTime } from "./figures.js";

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

/** Microseconds of processor time a game. The pause is timed too, since discarded games are freed in it. */
async function round(measure) {
  const start = processorTime();
  let sum = 0;
  for (const game of games) sum += measure(game);
  await setImmediate();
  assert.equal(sum, pinfall);
  return (processorTime() - start) / games.length;
}

const rounds = [];
for (let count = 0; count < 100; count++) {
  const [peer, own] = [await round(MEASURES.peer), await round(MEASURES[process.argv[2]])];
  rounds.push({ peer, own, ratio: peer / own });
}
const middle = (key) => median(rounds.map((round) => round[key]));
console.log(JSON.stringify({ peer: middle("peer"), own: middle("own"), ratio: middle("ratio") }));
