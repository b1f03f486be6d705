// `npm run -s tools`: sets up the test tools, and prints the folders to put on PATH to run them by hand.

import { delimiter } from "node:path";
import { setUpBrowsers } from "./lib/browsers.js";
import { setUpRustTools, toolFolders } from "./lib/setup.js";

setUpRustTools();
setUpBrowsers();
console.log(toolFolders.join(delimiter));
