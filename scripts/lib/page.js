// Bundles the page into www/.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "lightningcss";
import { digest } from "../../www/src/app/offline/digest.js";
import { PARTS } from "../../www/src/app/parts/list.js";
import { CSS_OPTIONS, cssAsText, script, sourcesOf } from "./bundler.js";
import { embedExamples, runPrograms } from "./embed.js";
import { writeNotices } from "./notices.js";
import { root } from "./shell.js";

const www = join(root, "www");
const STYLES = { "page.css": "src/app/styles/index.css", "embed.css": "src/element/examples/embed.css" };

/** @type {import("esbuild").Plugin} hooks work only with the Preact that draws them, and a lane only with its own build */
const pagesCopies = {
  name: "pages-copies",
  setup(bundler) {
    bundler.onResolve({ filter: /^@?preact($|\/)/ }, () => ({ path: "tenpinPreact", namespace: "page" }));
    bundler.onResolve({ filter: /\/wasm\/lane\.js$/ }, () => ({ path: "tenpinLane", namespace: "page" }));
    bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({ contents: `module.exports = ${path};` }));
  },
};

/**
 * @param {string} version empty while the rest is still being built
 * @param {string} onDemand as JSON
 */
function bundleMain(version, onDemand) {
  const define = { VERSION: `"${version}"`, ON_DEMAND: onDemand };
  return script("www/src/app/main.jsx", "www/build/page.js", { define });
}

/** Enough of the page to keep score. */
export async function bundleScorer() {
  for (const name of ["build", "sw.js"]) rmSync(join(www, name), { recursive: true, force: true });
  await bundleMain("", "{}");
  for (const [name, source] of Object.entries(STYLES)) {
    writeFileSync(join(www, "build", name), bundle({ ...CSS_OPTIONS, filename: join(www, source) }).code);
  }
}

/** @param {string} name */
export function bundlePart(name) {
  const { entry } = PARTS[/** @type {keyof typeof PARTS} */ (name)];
  return script(entry, `www/build/${name}.js`, { globalName: `tenpin_${name}`, plugins: [cssAsText, pagesCopies] });
}

/** Adds the examples, the notices, the version and the service worker, once the package and every part are there. */
export async function finishPage() {
  await script("www/embed.html", "www/build/embed.js", { plugins: [cssAsText, embedExamples] });
  copyFileSync(join(root, "dist", "tenpin-element.js"), join(www, "build", "tenpin-element.js"));
  await runPrograms(join(www, "embed.html"), join(www, "build"));
  writeNotices(join(www, "build"), sourcesOf("www/", "dist/tenpin-element.js"));

  // The version is a hash of the files as they were built without one.
  const own = readdirSync(www).filter((name) => /\.(html|svg|png|webmanifest)$/.test(name));
  const files = [...own, ...readdirSync(join(www, "build")).map((name) => `build/${name}`)].sort();
  const version = files
    .reduce((hash, name) => hash.update(readFileSync(join(www, name))), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
  for (const name of Object.keys(PARTS)) bindToVersion(name, version);
  const onDemand = Object.entries(PARTS).flatMap(([name, { onDemand }]) => (onDemand ? [`build/${name}.js`] : []));
  const sized = onDemand.map(async (name) => [
    name,
    { ...(await describe(name)), bytes: statSync(join(www, name)).size },
  ]);
  const ON_DEMAND = JSON.stringify(Object.fromEntries(await Promise.all(sized)));
  await bundleMain(version, ON_DEMAND);
  const define = { VERSION: `"${version}"`, ON_DEMAND, FILES: JSON.stringify(await Promise.all(files.map(describe))) };
  await script("www/src/app/offline/service-worker.js", "www/sw.js", { define });
}

/**
 * Has a part tell its version, and run only in a page of that version or of none.
 * @param {string} name
 * @param {string} version
 */
function bindToVersion(name, version) {
  const path = join(www, "build", `${name}.js`);
  const guard = `var tenpin_${name}_version="${version}";if(["","${version}"].includes(self.tenpinVersion))`;
  writeFileSync(path, `"use strict";${guard}{${readFileSync(path, "utf8")}}\n`);
}

/**
 * How the service worker knows a file to be of its own version.
 * @param {string} name
 */
async function describe(name) {
  const text = readFileSync(join(www, name), "utf8");
  if (/\.(js|css)$/.test(name)) return { path: name, hash: await digest(text) };
  // Some hosts recompress pictures, and an old icon does no harm.
  if (!name.endsWith(".html")) return { path: name };
  return { path: name.replace("index.html", "./"), mentions: text.match(/build\/[\w.-]+/g) ?? [] };
}
