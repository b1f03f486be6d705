// The script of embed.html, whose content security policy forbids the inline scripts of its examples.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";

const EXAMPLE = /(?<=<script type="module">).*?(?=<\/script>)/gs;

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
