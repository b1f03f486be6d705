// Bundles the npm package into dist/, and the page into www/.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { root } from "./shell.js";

const ENTRIES = {
  index: "src/js/index.js",
  scorecard: "src/js/scorecard.js",
  element: "www/element/index.js",
  files: "src/js/files.js",
  stats: "src/js/stats.js",
};
const CORES = { engine: "src/js/engine.js", records: "src/js/records.js" };

/** @type {import("esbuild").Plugin} the element adopts its styles, so they travel as text */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Has the entries share one copy of each wasm build.
 * @param {string} extension
 * @returns {import("esbuild").Plugin}
 */
const sharedCores = (extension) => ({
  name: "shared-cores",
  setup(bundler) {
    bundler.onResolve({ filter: /\/(engine|records)\.js$/ }, ({ path, kind }) =>
      kind === "entry-point" ? null : { path: `./${basename(path, ".js")}${extension}`, external: true },
    );
  },
});

/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: root, bundle: true, target: "es2022", logLevel: "warning", ignoreAnnotations: true };

/**
 * A classic script, which unlike a module also loads from `file://`.
 * @param {string} entry
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} [options]
 */
function script(entry, outfile, options) {
  return build({
    ...common,
    entryPoints: [entry],
    outfile,
    format: "iife",
    minify: true,
    plugins: [cssAsText],
    ...options,
  });
}

export async function bundlePackage() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  for (const [format, js, types] of /** @type {const} */ ([
    ["esm", ".js", ".d.ts"],
    ["cjs", ".cjs", ".d.cts"],
  ])) {
    const plugins = [cssAsText, sharedCores(js)];
    await build({
      ...common,
      entryPoints: { ...ENTRIES, ...CORES },
      outdir: "dist",
      format,
      platform: "node",
      outExtension: { ".js": js },
      plugins,
    });
    for (const name of Object.keys(ENTRIES)) {
      const declarations = readFileSync(join(root, "src", "types", `${name}.d.ts`), "utf8");
      writeFileSync(join(root, "dist", name + types), declarations.replaceAll('.js";', `${js}";`));
    }
  }
  await script(ENTRIES.element, "dist/tenpin-element.js");
}

export async function bundlePage() {
  const www = join(root, "www");
  rmSync(join(www, "build"), { recursive: true, force: true });
  await script("www/records/index.js", "www/build/records.js", { globalName: "tenpinRecords" });
  await script("www/page/embed.js", "www/build/embed.js");
  copyFileSync(join(root, "dist", "tenpin-element.js"), join(www, "build", "tenpin-element.js"));

  const page = (/** @type {string} */ version) =>
    script("www/page/main.js", "www/build/page.js", { define: { VERSION: `"${version}"` } });
  // The version is a hash of the files, so the script that holds it is built once without it.
  await page("");
  const own = readdirSync(www).filter((name) => /\.(html|css|svg|png|webmanifest)$/.test(name));
  const files = [...own, ...readdirSync(join(www, "build")).map((name) => `build/${name}`)].sort();
  const version = files
    .reduce((hash, name) => hash.update(readFileSync(join(www, name))), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
  await page(version);
  const define = {
    VERSION: `"${version}"`,
    FILES: JSON.stringify(files.map((name) => name.replace("index.html", "./"))),
  };
  await script("www/page/service-worker.js", "www/sw.js", { define });
}
