import { initSync } from "../../../target/js-history/glue.js";
import packed from "../../../target/js-history/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/js-history/glue.js";
