import { initSync } from "../../../target/js-lane/glue.js";
import packed from "../../../target/js-lane/packed.js";
import { tryToStart } from "./start.js";

/** Not thrown, so that the element can show it in place. */
export const failure = tryToStart(initSync, packed);

export * from "../../../target/js-lane/glue.js";
