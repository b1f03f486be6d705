// `npm run build`: sets up whatever is missing, then builds the package and the page.

import { setUpBuild } from "./lib/setup.js";
import { say } from "./lib/shell.js";
import { buildWasm } from "./lib/wasm.js";

setUpBuild();
say("building");
buildWasm("engine");
buildWasm("records");
// Imported only now, since set-up may just have installed esbuild.
const { bundlePackage, bundlePage } = await import("./lib/bundle.js");
await bundlePackage();
await bundlePage();
say("built dist/ and www/");
