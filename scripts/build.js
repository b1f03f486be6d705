// `npm run build [BUILD…]`: sets up whatever is missing, then builds the package and the page.
// Naming some of the WebAssembly builds leaves the others as they are, which saves time while working on one.

import { BUILDS } from "./lib/builds.js";
import { setUpBuild } from "./lib/setup.js";
import { say } from "./lib/shell.js";
import { buildWasm, isBuilt } from "./lib/wasm.js";

setUpBuild();
const named = process.argv.filter((argument) => argument in BUILDS);
for (const [name, build] of Object.entries(BUILDS)) {
  if (named.length === 0 || named.includes(name) || !isBuilt(name)) buildWasm(name, build);
}
say("bundling");
// Imported only now, since set-up may just have installed esbuild.
await (await import("./lib/package.js")).bundlePackage();
await (await import("./lib/page.js")).bundlePage();
say("built dist/ and www/");
