import { initSync } from "../../../target/js-stats/glue.js";
import packed from "../../../target/js-stats/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/js-stats/glue.js";
