import { initSync } from "../../../target/glue/history/glue.js";
import packed from "../../../target/glue/history/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/glue/history/glue.js";
