// The second WebAssembly build: files, statistics and the page's history. Those who only score never load it.

import { initSync } from "../../target/js-records/glue.js";
import packed from "../../target/js-records/packed.js";
import { start } from "./start.js";

const failure = start(initSync, packed);
if (failure) throw failure;

export {
  Archive,
  checkSize,
  handicap,
  Import,
  readGames,
  readLink,
  statistics,
  writeCsv,
  writeLink,
} from "../../target/js-records/glue.js";
