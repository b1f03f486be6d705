import { failure } from "./engine.js";

if (failure) throw failure;

export { LuckyBowler, ScoringGame, scoreGame } from "./engine.js";
