// `npm run bench [SECTION…]`. `docs/performance.md` has the method and the latest figures.

import { cpus } from "node:os";
import { buildAll } from "../../scripts/lib/build.js";
import { fail, output } from "../../scripts/lib/shell.js";
import { report } from "./figures.js";

await buildAll().whole;
const { firstVisit, sizes } = await import("../support/sizes.js");
const { benchCommand } = await import("./command.js");
const { benchHistory, benchOpeningLeague } = await import("./history.js");
const { benchLeague } = await import("./league.js");
const { benchMerge } = await import("./merge.js");
const { benchSkill } = await import("./skill.js");
const { benchMemory, benchScoring } = await import("./scoring.js");
const { benchOpening, benchTaps } = await import("./page.js");
const { benchStart } = await import("./start.js");

function benchSizes() {
  for (const { name, bytes, budget } of sizes()) {
    report(name, `${(bytes / 1000).toFixed(1)} KB`, `at most ${budget / 1000} KB`, bytes <= budget);
  }
  report("a first visit, in all", `${Math.round(firstVisit() / 1000)} KB`);
}

const SECTIONS = {
  sizes: benchSizes,
  scoring: benchScoring,
  memory: benchMemory,
  league: benchLeague,
  skill: benchSkill,
  command: benchCommand,
  opening: benchOpening,
  taps: benchTaps,
  history: benchHistory,
  sheet: benchOpeningLeague,
  merge: benchMerge,
  start: benchStart,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!chosen.every((name) => name in SECTIONS)) fail(`the sections are ${Object.keys(SECTIONS).join(", ")}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${output(["rustc", "--version"])}\n`);
for (const name of chosen) await SECTIONS[name]();
