import { scoreGame as checkedScore, quickScore } from "../wasm/game.js";

export { LuckyBowler, ScoringGame } from "../wasm/game.js";

/** @type {typeof checkedScore} */
export function scoreGame(text, options) {
  const score = typeof text === "string" && options === undefined ? quickScore(text) : -1;
  return score < 0 ? checkedScore(text, options) : score;
}
