// Bundles the npm package into dist/.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BUILDS } from "./builds.js";
import { bundleScripts, cssAsText, script, sourcesOf } from "./bundler.js";
import { elementManifest } from "./manifest.js";
import { BANNER, writeNotices } from "./notices.js";
import { root } from "./shell.js";

const ENTRIES = {
  index: "www/src/package/index.js",
  scorecard: "www/src/package/scorecard.js",
  lane: "www/src/package/lane.js",
  element: "www/src/element/index.js",
  svg: "www/src/card/svg/index.js",
  html: "www/src/card/html.jsx",
  files: "www/src/package/files.js",
  stats: "www/src/package/stats.js",
  league: "www/src/card/league/index.jsx",
};

/** The WebAssembly builds that two entries use. Each is a file of its own, so that they share one copy. */
const SHARED_BUILDS = ["game", "lane"];

/**
 * @param {string} extension
 * @returns {import("esbuild").Plugin}
 */
const sharedBuilds = (extension) => ({
  name: "shared-builds",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`/wasm/(${SHARED_BUILDS.join("|")})\\.js$`) }, ({ path, kind }) =>
      kind === "entry-point" ? null : { path: `./wasm-${basename(path, ".js")}${extension}`, external: true },
    );
  },
});

/** @type {import("esbuild").Plugin} a bundler drops unused JavaScript, but not the WebAssembly behind it */
const classesAlone = {
  name: "classes-alone",
  setup(bundler) {
    bundler.onResolve({ filter: /\/packed\.js$/ }, ({ path, resolveDir }) =>
      BUILDS[basename(dirname(path))]?.classAlone ? { path: join(resolveDir, dirname(path), "packed-class.js") } : null,
    );
  },
};

export async function bundlePackage() {
  const [dist, types] = [join(root, "dist"), join(root, "www", "src", "package")];
  rmSync(dist, { recursive: true, force: true });
  const builds = Object.fromEntries(SHARED_BUILDS.map((name) => [`wasm-${name}`, `www/src/wasm/${name}.js`]));
  for (const [format, js, declared] of /** @type {const} */ ([
    ["esm", ".js", ".d.ts"],
    ["cjs", ".cjs", ".d.cts"],
  ])) {
    await bundleScripts({
      entryPoints: { ...ENTRIES, ...builds },
      outdir: "dist",
      format,
      platform: "node",
      outExtension: { ".js": js },
      inject: ["www/src/wasm/registry.js"],
      plugins: [cssAsText, classesAlone, sharedBuilds(js)],
    });
    for (const name of readdirSync(types).filter((name) => name.endsWith(".d.ts"))) {
      const declarations = readFileSync(join(types, name), "utf8");
      writeFileSync(join(dist, name.replace(".d.ts", declared)), declarations.replaceAll('.js";', `${js}";`));
    }
  }
  await script(ENTRIES.element, "dist/tenpin-element.js", {
    plugins: [cssAsText, classesAlone],
    banner: { js: BANNER },
  });
  writeFileSync(join(dist, "custom-elements.json"), `${JSON.stringify(elementManifest(), null, 2)}\n`);
  writeNotices(dist, sourcesOf("dist/"));
}
