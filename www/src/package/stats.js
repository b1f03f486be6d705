export { handicap, statistics } from "../wasm/stats.js";
