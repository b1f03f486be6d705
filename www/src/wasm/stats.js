import { initSync } from "../../../target/glue/stats/glue.js";
import packed from "../../../target/glue/stats/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/glue/stats/glue.js";
