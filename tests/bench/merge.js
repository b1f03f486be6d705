// How the merge grows: a file of totals against a history of as many, in the page's WebAssembly under Node.

import { median, processorTime, report } from "./figures.js";

const ROUNDS = 3;
const DAY_MS = 86_400_000;
const SAME = { all: "mine", each: [] };

/** Seeded totals around 170, with a deviation of 25. */
function totals(seed) {
  const next = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  return () => Math.round(95 + 50 * (next() + next() + next()));
}

function season(count, { bowlers = 20, games = 3, seed = 1, firstDay = 0, isDated = true } = {}) {
  const total = totals(seed);
  return Array.from({ length: count }, (_, index) => {
    const night = Math.floor(index / games);
    const date = new Date((firstDay + Math.floor(night / bowlers)) * DAY_MS).toISOString().slice(0, 10);
    return { bowler: `Bowler ${night % bowlers}`, date: isDated ? date : null, score: total() };
  });
}

const mended = (games, every) => games.map((game, index) => (index % every === 1 ? { ...game, score: 99 } : game));
const LATER = { seed: 2, firstDay: 200_000 };
const LIST = { bowlers: 1, isDated: false };

/** The history's games and the file's. */
const CASES = {
  "the same file": (count) => [season(count), season(count)],
  "other nights": (count) => [season(count), season(count, LATER)],
  "every date and a score mended": (count) => [season(count), mended(season(count, { firstDay: 200_000 }), 3)],
  "single games, dates mended": (count) => [0, 200_000].map((firstDay) => season(count, { games: 1, firstDay })),
  "an undated list, mended": (count) => [season(count, LIST), mended(season(count, LIST), 100)],
  "another undated list": (count) => [season(count, LIST), season(count, { ...LIST, seed: 2 })],
};

function time({ History, Incoming }, [mine, theirs]) {
  const [history, first, file] = [new History(), Incoming.ofRecords(mine), Incoming.ofRecords(theirs)];
  for (const { to } of history.merge(first, SAME).swaps) history.put(to);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = processorTime();
    history.preview(file, SAME);
    return (processorTime() - start) / 1000;
  });
  for (const each of [history, first, file]) each.free();
  return median(times);
}

export async function benchMerge() {
  const wasm = await import("../../www/src/wasm/history.js");
  for (const [name, make] of Object.entries(CASES)) {
    const [few, many] = [10_000, 100_000].map((count) => time(wasm, make(count)));
    const figure = `${Math.round(many)} ms, with 10,000 ${Math.round(few)} ms: ${(many / few).toFixed(1)}×`;
    report(`merging 100,000: ${name}`, figure);
  }
}
