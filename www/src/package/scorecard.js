export { calculateScorecard, createScorecard, isGameComplete, scoreFrame } from "../wasm/game.js";
