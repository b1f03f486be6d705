import { initSync } from "../../../target/js-game/glue.js";
import packed from "../../../target/js-game/packed.js";
import { start } from "./start.js";

start(initSync, packed);

export * from "../../../target/js-game/glue.js";
