// biome-ignore-all assist/source/organizeImports: gzip does better with the bytes first, and the code all together
import packed from "../../../target/js-page/packed.js";
import { initSync } from "../../../target/js-page/glue.js";
import { tryToStart } from "./start.js";

/** Not thrown, so that the page can show it in place. */
export const failure = tryToStart(initSync, packed);

export * from "../../../target/js-page/glue.js";
