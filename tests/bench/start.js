// What the first `npm start` costs: a build of the last commit, with no tools and nothing compiled.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { toolFolders } from "../../scripts/lib/setup.js";
import { scratchFolder } from "../support/site.js";
import { report } from "./figures.js";
import { copyEnv, copyOf, RELEASE } from "./release.js";

function processorSeconds(commit) {
  const folder = scratchFolder();
  const PATH = process.env.PATH.split(delimiter)
    .filter((part) => !toolFolders.includes(part))
    .join(delimiter);
  const { status, stdout } = spawnSync("sh", ["-c", "node scripts/build.js >&2 && times"], {
    cwd: copyOf(commit, join(folder, "project")),
    env: { ...copyEnv(), PATH, TENPIN_CACHE: join(folder, "cache") },
    stdio: ["ignore", "pipe", "ignore"],
  });
  assert.equal(status, 0, `${commit} did not build`);
  const times = [...`${stdout}`.matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

export function benchStart() {
  const [own, released] = [processorSeconds("HEAD"), processorSeconds(RELEASE)];
  const figure = `${Math.round(own)} s of CPU, ${RELEASE} ${Math.round(released)} s: ${(own / released).toFixed(2)}×`;
  report("the first npm start", figure, "at most 0.6×", own / released <= 0.6);
}
