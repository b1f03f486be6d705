export { readGames, writeCsv } from "./wasm/files.js";
