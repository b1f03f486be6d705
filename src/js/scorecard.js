import { failure } from "./engine.js";

if (failure) throw failure;

export { calculateScorecard, createScorecard, isGameComplete, scoreFrame } from "./engine.js";
