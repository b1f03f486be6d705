// `npm run -s tools`: sets up the test tools, and prints the folders to put on PATH to run them by hand.

import { delimiter } from "node:path";
import { setUpTests, toolFolders } from "./lib/setup.js";

setUpTests();
console.log(toolFolders.join(delimiter));
