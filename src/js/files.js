export { readGames, writeCsv } from "./records.js";
