// What the package's and the page's bundles have in common.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { Features, transform } from "lightningcss";
import { root } from "./shell.js";

/** The oldest browsers that tenpin works in. */
const BROWSERS = {
  safari: (16 << 16) | (4 << 8),
  ios_saf: (16 << 16) | (4 << 8),
  // Before 115, it refuses to compile more than 4 KB of WebAssembly synchronously.
  chrome: 115 << 16,
  firefox: 121 << 16,
};

/** @type {{ minify: boolean, targets: import("lightningcss").Targets }} */
export const CSS_OPTIONS = { minify: true, targets: BROWSERS };

/** @type {import("esbuild").Plugin} styles are adopted, so they travel as text */
export const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      // Lowered, light-dark() leans on the page's own style sheet, which a card on another site does not have.
      const exclude = /[\\/]www[\\/]src[\\/]card[\\/]/.test(path) ? Features.LightDark : 0;
      const { code } = transform({ ...CSS_OPTIONS, exclude, filename: path, code: readFileSync(path) });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "warning",
  ignoreAnnotations: true,
};

/** @type {Map<string, string[]>} the files that went into each bundle of this build, by their paths from the root */
const sources = new Map();

/** @param {import("esbuild").BuildOptions} options */
export async function bundleScripts(options) {
  const { metafile } = await build({ ...COMMON, ...options, metafile: true });
  for (const [path, { inputs }] of Object.entries(metafile.outputs)) sources.set(path, Object.keys(inputs));
}

/**
 * The files that went into the bundles whose paths begin so.
 * @param {...string} beginnings
 */
export function sourcesOf(...beginnings) {
  return [...sources].flatMap(([path, inputs]) => (beginnings.some((it) => path.startsWith(it)) ? inputs : []));
}

/**
 * A classic script, which unlike a module also loads from `file://`.
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} [options]
 */
export function script(entry, outfile, options) {
  return bundleScripts({
    entryPoints: [entry],
    outfile,
    format: "iife",
    minify: true,
    plugins: [cssAsText],
    ...options,
  });
}
