// biome-ignore-all assist/source/organizeImports: gzip does better with the bytes first, and the code all together
import packed from "../../../target/glue/lane/packed.js";
import { initSync } from "../../../target/glue/lane/glue.js";
import { tryToStart } from "./start.js";

/** Not thrown, so that the element and the page can show it in place. */
export const failure = tryToStart(initSync, packed);

export * from "../../../target/glue/lane/glue.js";
