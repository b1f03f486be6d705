// `npm run build`: sets up whatever is missing, then builds the package and the page.
// `npm run build -- package` builds the package alone. Any other words name the WebAssembly builds to compile, and
// the rest stay as they are, which saves time while working on one; `none` names none.

import { buildAll, buildPackage } from "./lib/build.js";
import { BUILDS } from "./lib/builds.js";
import { fail } from "./lib/shell.js";

const words = process.argv.slice(2);
const known = ["package", "none", ...Object.keys(BUILDS)];
if (!words.every((word) => known.includes(word))) fail(`what can be built: ${known.join(", ")}`);
await (words.includes("package") ? buildPackage() : buildAll(words).whole);
