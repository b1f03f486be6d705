// `npm run -s tools`: sets up the test tools, and prints the folders to put on PATH to run them by hand.

import { delimiter } from "node:path";
import { setUpBrowsers } from "./lib/browsers.js";
import { checkLinker, setUpRust, setUpWasmPack, toolFolders } from "./lib/setup.js";

setUpRust();
checkLinker();
await setUpWasmPack();
await setUpBrowsers();
console.log(toolFolders.join(delimiter));
