// What is left of a game, by brute force and without tenpin.

import { plainScore } from "./games.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Where the next ball goes: its frame, the pins standing, and whether the rack is fresh. Null once the game is over. */
export function nextBall(balls) {
  let start = 0;
  for (let frame = 1; frame < 10; frame++) {
    const size = balls[start] === 10 ? 1 : 2;
    if (start + size > balls.length)
      return { frame, standing: 10 - (balls[start] ?? 0), fresh: start === balls.length };
    start += size;
  }
  const tenth = balls.slice(start);
  if (tenth.length === 3 || (tenth.length === 2 && sum(tenth) < 10)) return null;
  const isSecond = tenth.length === 1 || (tenth.length === 2 && tenth[0] === 10);
  const fresh = !isSecond || tenth.at(-1) === 10;
  return { frame: 10, standing: fresh ? 10 : 10 - tenth.at(-1), fresh };
}

function finished(balls, choose) {
  const next = nextBall(balls);
  return next ? finished([...balls, choose(next.standing)], choose) : [...balls, 0, 0];
}

export const scoreSoFar = (balls) => plainScore(finished(balls, () => 0));
export const bestScore = (balls) => plainScore(finished(balls, (standing) => standing));

/** Every way to finish: `X`, `/` after a gutter ball or a ball already bowled, `7/`, or a count. */
function* finishes(balls, feats = [], firstBall = 0) {
  const next = nextBall(balls);
  if (!next) return yield { feats, balls };
  for (let pins = 0; pins <= next.standing; pins++) {
    const spare = [...(firstBall ? feats.slice(0, -1) : feats), `${firstBall || ""}/`];
    const cleared = next.fresh ? [...feats, "X"] : spare;
    const now = pins === next.standing ? cleared : pins ? [...feats, `${pins}`] : feats;
    yield* finishes([...balls, pins], now, next.fresh && pins < 10 ? pins : 0);
  }
}

/** The finishes that reach the target with the fewest marks, then the fewest strikes, then the fewest pins. */
export function easiestFinishes(balls, target) {
  const reaching = [...finishes(balls)].filter((finish) => scoreSoFar(finish.balls) >= target);
  const count = (feats, pattern) => feats.filter((feat) => pattern.test(feat)).length;
  const effort = ({ feats, balls }) => count(feats, /[X/]/) * 1e4 + count(feats, /X/) * 1e3 + sum(balls);
  const least = Math.min(...reaching.map(effort));
  return reaching.filter((finish) => effort(finish) === least).map(({ feats }) => feats.join(" "));
}

/** Whether the card's English describes one of these finishes. */
export function describesOneOf(words, found) {
  const pins = words.match(/^(\d+) pins?( in this frame)?$/)?.[1];
  if (pins) return found.some((finish) => sum(finish.split(" ").map(Number)) === Number(pins));
  const feats = words
    .replace(/ in the tenth| on the next ball/g, "")
    .replace(/(a|\d) (strike|spare)s?/g, (_, times, kind) =>
      (kind === "strike" ? "X " : "/ ").repeat(Number(times) || 1),
    )
    .replaceAll("-spare", "/");
  return found.includes(feats.match(/X|\d*\/|\d+/g).join(" "));
}
