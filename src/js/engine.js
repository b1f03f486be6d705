// The first WebAssembly build: scoring and the lane.

import { initSync } from "../../target/js-engine/glue.js";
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
  scoreGame,
} from "../../target/js-engine/glue.js";

export const failure = start(initSync, packed);
