import { initSync } from "../../../target/js-page/glue.js";
import packed from "../../../target/js-page/packed.js";
import { tryToStart } from "./start.js";

/** Not thrown, so that the page can show it in place. */
export const failure = tryToStart(initSync, packed);

export * from "../../../target/js-page/glue.js";
