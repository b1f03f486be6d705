import { initSync } from "../../../target/js-skill/glue.js";
import packed from "../../../target/js-skill/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/js-skill/glue.js";
