import { initSync } from "../../../target/js-files/glue.js";
import packed from "../../../target/js-files/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/js-files/glue.js";
