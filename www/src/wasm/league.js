import { initSync } from "../../../target/glue/league/glue.js";
import packed from "../../../target/glue/league/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/glue/league/glue.js";
