// "What do I need?", in a bowler's words.

import { isolated } from "../ui/text.js";
import { labelOf } from "./names.js";

/** @import { LaneView } from "../wasm/lane.js" */
/** @import { Need } from "../wasm/lane.js" */
/** @import { Words } from "./words/index.js" */

/** For a bowler alone, and then for a side, by what is at stake. */
const GOALS = /** @type {const} */ ({
  pass: { alone: "toPass", game: "teamToPass", gameOfMatch: "toPassInGame", match: "toPassInMatch" },
  shutOut: { alone: "toShutOut", game: "teamToShutOut", gameOfMatch: "toSecureGame", match: "toSecureMatch" },
  win: { alone: "toWin", game: "teamToWin", gameOfMatch: "toWinGame", match: "toWinMatch" },
});

/**
 * @param {Words} words
 * @param {LaneView} view
 * @param {Need} need
 * @returns {[goal: string, answer: string]}
 */
export function needWords(words, { bowlers, turn, match }, need) {
  const { goal, stake, subject } = need;
  const me = bowlers[turn?.seat ?? 0];
  if (goal === "gameTarget" || goal === "seriesTarget") {
    const target = words.say(goal, { target: subject });
    return [
      me?.standing.handicap ? words.say("targetWithHandicap", { goal: target }) : target,
      answerWords(words, need),
    ];
  }
  const sideOf = (/** @type {typeof me} */ row) => (row ? isolated(row.team) || labelOf(words, row) : "");
  // A side that has withdrawn from the match is not in this game.
  const rival =
    sideOf(bowlers.find((bowler) => bowler.number === subject)) ||
    isolated(match?.sides.find((side) => side.name !== (me?.team || me?.name))?.name ?? "");
  const key = GOALS[goal][stake === "game" && !me?.team ? "alone" : stake];
  return [words.say(key, { team: sideOf(me), rival }), answerWords(words, need)];
}

/**
 * @param {Words} words
 * @param {Need} need
 */
function answerWords(words, { goal, answer, steps, pins, games }) {
  if (answer === "finish") return finishWords(words, steps);
  if (answer === "reached") return words.say(goal === "win" ? "alreadyWon" : "alreadyThere");
  const key = answer !== "seriesPins" ? answer : games === 1 ? "pinsWithOneGame" : "pinsWithGames";
  return words.say(key, { pins: words.pins(pins), games });
}

/**
 * @param {Words} words
 * @param {Need["steps"]} steps
 * @returns {string}
 */
function finishWords(words, steps) {
  const { say, list } = words;
  if (steps[0]?.feat === "nothing") return say("inTheTenth", { finish: finishWords(words, steps.slice(1)) });
  const isPlainMark = (/** @type {number} */ index, /** @type {string} */ feat) =>
    steps[index]?.feat === feat && steps[index].pins === 0;
  const parts = steps.flatMap(({ feat, pins }, index) => {
    if (feat === "pins") return words.pins(pins);
    if (feat === "frame") return say("inThisFrame", { pins: words.pins(pins) });
    if (feat === "ball") return index === 0 ? say("onNextBall", { count: pins }) : `${pins}`;
    if (pins > 0) return say("spareAfter", { count: pins });
    // A run of strikes or spares is counted at its first.
    if (isPlainMark(index - 1, feat)) return [];
    let count = 1;
    while (isPlainMark(index + count, feat)) count++;
    if (feat === "strike") return say(count > 1 ? "strikes" : "aStrike", { count });
    return say(count > 1 ? "spares" : "aSpare", { count });
  });
  const [first = "", ...rest] = parts;
  return steps[0]?.feat === "ball" && rest.length > 0 ? say("andThen", { first, rest: list(rest) }) : list(parts);
}
