// Games for the tests: the stored samples, and seeded ones with their figures worked out without tenpin.

import { readFileSync } from "node:fs";

export const format1 = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url));

export const GAME = "X 7/ 9- X -8 8/ -6 X X X81";
export const GAME_TOTALS = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];

/** Games like a league bowler's: `racks` holds the pins of each rack's one or two balls. */
export function makeGames(count, seed = 1) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const digit = (pins) => (pins === 0 ? "-" : `${pins}`);
  const sum = (rack) => rack[0] + (rack[1] ?? 0);
  const bowlRack = (balls) => {
    const first = below(3) === 0 ? 10 : 9 - below(1 + below(10));
    return first === 10 || balls === 1 ? [first] : [first, below(2) ? 10 - first : below(10 - first)];
  };
  const marks = (rack) =>
    rack[0] === 10 ? "X" : digit(rack[0]) + (rack.length < 2 ? "" : sum(rack) === 10 ? "/" : digit(rack[1]));

  return Array.from({ length: count }, () => {
    const frames = Array.from({ length: 10 }, () => [bowlRack(2)]);
    const tenth = frames[9];
    while (sum(tenth[0]) === 10 && tenth.flat().length < 3) tenth.push(bowlRack(3 - tenth.flat().length));
    const balls = frames.flat(2);
    const written = frames.map((racks) => racks.map(marks).join(""));
    return { racks: frames.flat(), balls, frames: written, notation: written.join(" "), score: plainScore(balls) };
  });
}

/** The textbook loop, which checks nothing. */
export function plainScore(balls) {
  let score = 0;
  for (let frame = 0, ball = 0; frame < 10; frame++) {
    const two = balls[ball] + balls[ball + 1];
    score += two >= 10 ? two + balls[ball + 2] : two;
    ball += balls[ball] === 10 ? 1 : 2;
  }
  return score;
}

/** Ann's games, three a week. */
export function asCsv(games) {
  const date = (index) => new Date(Date.UTC(2000, 0, 4 + 7 * Math.floor(index / 3))).toISOString().slice(0, 10);
  return `Bowler,Date,Notation\n${games.map((game, index) => `Ann,${date(index)},${game.notation}`).join("\n")}`;
}
