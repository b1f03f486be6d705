export { handicap, statistics } from "./records.js";
