import { initSync } from "../../../target/glue/skill/glue.js";
import packed from "../../../target/glue/skill/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/glue/skill/glue.js";
