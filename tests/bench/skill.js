// How long the game of skill takes to work out a ball, beside how long that ball takes on a real lane.

import { WOBBLE } from "../../www/src/app/skill/film.js";
import { ALLEY, aimed, bowl, FULL_RACK } from "../../www/src/app/skill/physics.js";
import { median, percentile, report } from "./figures.js";

const BALLS = 200;
/** During these, other threads spend CPU time on optimising the WebAssembly. */
const WARM_UP = 5;

/** Milliseconds. Unlike the clock's, they do not grow when the machine is busy. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function benchSkill() {
  const shot = aimed({ board: 21, speed: 18, spin: -350 }, 17.5);
  const balls = Array.from({ length: WARM_UP + BALLS }, (_, seed) => {
    const start = cpuTime();
    const scenes = [...bowl(shot, FULL_RACK, { wobble: WOBBLE, seed })];
    const [work, watch] = [cpuTime() - start, (1000 * scenes.length) / ALLEY.framesASecond];
    return { work, watch, share: (100 * work) / watch };
  }).slice(WARM_UP);
  const [work, watch, shares] = ["work", "watch", "share"].map((name) => balls.map((ball) => ball[name]));
  const figure = `${median(work).toFixed(0)} ms of ${median(watch).toFixed(0)} ms: ${median(shares).toFixed(1)}%`;
  report("a ball of the game of skill", figure, "under 10%", median(shares) < 10);
  report("  the slowest", `${percentile(shares, 100).toFixed(1)}%`, "under 10%", percentile(shares, 100) < 10);
}
