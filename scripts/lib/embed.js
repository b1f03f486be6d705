// The examples of embed.html: the scripts that its content security policy forbids inline, and the programs for Node.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { runQuietly } from "./shell.js";

const EXAMPLE = /(?<=<script type="module">).*?(?=<\/script>)/gs;
const PROGRAM = /(?<=<pre class="program">).*?(?=<\/pre>)/gs;

/**
 * Runs the programs just as they are shown, so that the page can show the files that they write.
 * @param {string} page
 * @param {string} folder where they write; inside the package, which they import by name
 */
export async function runPrograms(page, folder) {
  for (const shown of readFileSync(page, "utf8").match(PROGRAM) ?? []) {
    const program = shown.replaceAll("&lt;", "<");
    await runQuietly([process.execPath, "--input-type=module", "--eval", program], { cwd: folder });
  }
}

/** @type {import("esbuild").Plugin} takes the page as an entry, and bundles those scripts just as they are shown */
export const embedExamples = {
  name: "embed-examples",
  setup(bundler) {
    bundler.onLoad({ filter: /\.html$/ }, ({ path }) => {
      const scripts = readFileSync(path, "utf8").match(EXAMPLE) ?? [];
      // Each is imported by itself, so that one which fails does not stop the rest.
      const imports = scripts.map((_, index) => `import("example:${index}");`);
      return {
        contents: `import "./src/element/examples/index.js"; ${imports.join("")}`,
        pluginData: scripts.map((contents) => ({ contents, resolveDir: dirname(path) })),
      };
    });
    bundler.onResolve({ filter: /^example:/ }, ({ path, pluginData }) => ({
      path,
      namespace: "example",
      pluginData: pluginData[path.replace("example:", "")],
    }));
    bundler.onLoad({ filter: /./, namespace: "example" }, ({ pluginData }) => pluginData);
  },
};
