// `tenpin read --csv`, as a whole process.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cargoTarget, root, run } from "../../scripts/lib/shell.js";
import { makeGames } from "../support/games.js";
import { scratchFolder } from "../support/site.js";
import { median, report } from "./figures.js";

const GNU_TIME = process.platform === "linux" && existsSync("/usr/bin/time") ? ["/usr/bin/time", "-f", "%M"] : [];

function measure(command, outputPath) {
  const [program, ...args] = [...GNU_TIME, ...command];
  const runs = [1, 2, 3].map(() => {
    const [output, start] = [openSync(outputPath, "w"), performance.now()];
    const { status, stderr } = spawnSync(program, args, { cwd: root, stdio: ["ignore", output, "pipe"] });
    closeSync(output);
    assert.equal(status, 0, `${stderr}`);
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1000 };
  });
  return { seconds: median(runs.map((run) => run.seconds)), megabytes: runs[0].megabytes };
}

export function benchCommand() {
  run(["cargo", "build", "--quiet", "--release", "--locked"]);
  const tenpin = join(cargoTarget, "release", "tenpin");
  const folder = scratchFolder();
  const [tenth, all, ours, theirs] = ["tenth.txt", "all.txt", "ours.csv", "theirs.csv"].map((name) =>
    join(folder, name),
  );
  const batches = Array.from({ length: 10 }, (_, seed) =>
    makeGames(100_000, seed + 1)
      .map((game) => `Ann: ${game.notation}\n`)
      .join(""),
  );
  writeFileSync(tenth, batches[0]);
  writeFileSync(all, batches.join(""));

  const small = measure([tenpin, "read", "--csv", tenth], ours);
  const large = measure([tenpin, "read", "--csv", all], ours);
  const peer = measure([process.execPath, "tests/bench/peer-command.js", all], theirs);
  assert.ok(readFileSync(ours).equals(readFileSync(theirs)), "the two write the same CSV");

  const [ratio, time, memory] = [
    peer.seconds / large.seconds,
    large.seconds / small.seconds,
    large.megabytes / small.megabytes,
  ];
  const figure = `${large.seconds.toFixed(2)} s, peer ${peer.seconds.toFixed(2)} s: ${ratio.toFixed(1)}×`;
  report("tenpin read --csv, 1,000,000 games", figure, "at least 5×", ratio >= 5);
  report("  its time over that of 100,000", `${time.toFixed(1)}×`, "at most 12×", time <= 12);
  if (GNU_TIME.length === 0) report("  its memory", "not measured; install GNU time");
  else
    report(
      "  its memory over that of 100,000",
      `${Math.round(large.megabytes)} MB: ${memory.toFixed(1)}×`,
      "at most 12×",
      memory <= 12,
    );
}
