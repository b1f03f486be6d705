// The library in Node, with a process for each measure.

import { output } from "../../scripts/lib/shell.js";
import { report } from "./figures.js";

const measured = (...args) => JSON.parse(output([process.execPath, ...args]));

export function benchScoring() {
  for (const [measure, name, target] of [
    ["floor", "unchecked JavaScript loop"],
    ["scoreGame", "scoreGame(text)", 6],
    ["roll", "new ScoringGame, every roll, score()", 1.5],
    ["frames", "parse(text).frames()", 1],
  ]) {
    const { own, peer, ratio } = measured("tests/bench/library.js", measure);
    const figure = `${own.toFixed(2)} µs a game, peer ${peer.toFixed(2)} µs: ${ratio.toFixed(2)}×`;
    report(name, figure, target && `at least ${target}×`, ratio >= target);
  }
}

export function benchMemory() {
  const [few, many] = ["100000", "1000000"].map((count) => measured("tests/bench/freeing.js", count));
  const slower = many.seconds / few.seconds;
  report("a million freed games in one loop", `${many.seconds.toFixed(2)} s`);
  report("  time over 100,000", `${slower.toFixed(1)}×`, "at most 12×", slower <= 12);
  const memory = `${many.megabytes} MB, for 100,000 ${few.megabytes} MB`;
  report("  memory", memory, "level", many.megabytes < few.megabytes * 1.1);

  // Left alone, Node collects ever less often. Only a small heap tells that from a leak.
  for (const [name, ...flags] of [
    ["memory in each half million discarded games"],
    ["  with a heap of 64 MB", "--max-old-space-size=64"],
  ]) {
    const peaks = measured(...flags, "tests/bench/memory.js");
    report(name, `${peaks.join(", ")} MB`, "level after a million", peaks.at(-1) < peaks[1] * 1.1);
  }
}
