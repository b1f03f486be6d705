// `npm run bench`. `docs/performance.md` has the method and the latest figures.

import "../../scripts/build.js";
import { cpus } from "node:os";
import { output } from "../../scripts/lib/shell.js";
import { report } from "./figures.js";

const { sizes } = await import("../support/sizes.js");
const { benchCommand } = await import("./command.js");
const { benchHistory } = await import("./history.js");
const { benchSkill } = await import("./skill.js");
const { benchPage } = await import("./page.js");

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${output(["rustc", "--version"])}\n`);

for (const { name, bytes, budget } of sizes()) {
  report(name, `${(bytes / 1000).toFixed(1)} KB`, `at most ${budget / 1000} KB`, bytes <= budget);
}

for (const [measure, name, target] of [
  ["floor", "unchecked JavaScript loop"],
  ["scoreGame", "scoreGame(text)", 6],
  ["roll", "new ScoringGame, every roll, score()", 1.5],
  ["frames", "parse(text).frames()", 1],
]) {
  const { own, peer, ratio } = JSON.parse(output([process.execPath, "tests/bench/library.js", measure]));
  const figure = `${own.toFixed(2)} µs a game, peer ${peer.toFixed(2)} µs: ${ratio.toFixed(2)}×`;
  report(name, figure, target && `at least ${target}×`, ratio >= target);
}

const [few, many] = ["100000", "1000000"].map((count) =>
  JSON.parse(output([process.execPath, "tests/bench/freeing.js", count])),
);
const slower = many.seconds / few.seconds;
report("a million freed games in one loop", `${many.seconds.toFixed(2)} s`);
report("  time over 100,000", `${slower.toFixed(1)}×`, "at most 12×", slower <= 12);
report(
  "  memory",
  `${many.megabytes} MB, for 100,000 ${few.megabytes} MB`,
  "level",
  many.megabytes < few.megabytes * 1.1,
);

// Left alone, Node collects ever less often. Only a small heap tells that from a leak.
for (const [name, ...flags] of [
  ["memory in each half million discarded games"],
  ["  with a heap of 64 MB", "--max-old-space-size=64"],
]) {
  const peaks = JSON.parse(output([process.execPath, ...flags, "tests/bench/memory.js"]));
  report(name, `${peaks.join(", ")} MB`, "level after a million", peaks.at(-1) < peaks[1] * 1.1);
}

benchSkill();
benchCommand();
await benchPage();
await benchHistory();
