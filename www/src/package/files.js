export { describeFile, readGames, writeCsv } from "../wasm/files.js";
