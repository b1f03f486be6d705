// The first WebAssembly build: scoring and the lane.

import { scoreGame as checkedScore, initSync, quickScore } from "../../target/js-engine/glue.js";
import packed from "../../target/js-engine/packed.js";
import { start } from "./start.js";

export {
  calculateScorecard,
  createScorecard,
  isGameComplete,
  Lane,
  LuckyBowler,
  ScoringGame,
  scoreFrame,
} from "../../target/js-engine/glue.js";

export const failure = start(initSync, packed);

/** @type {typeof checkedScore} */
export function scoreGame(text, options) {
  const score = typeof text === "string" && options === undefined ? quickScore(text) : -1;
  return score < 0 ? checkedScore(text, options) : score;
}
