import { initSync } from "../../../target/glue/game/glue.js";
import packed from "../../../target/glue/game/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/glue/game/glue.js";
