// `npm test [GROUP…]`: sets up whatever is missing, builds, then runs every check and adds them up.

import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { hasFirefox, setUpBrowsers } from "./lib/browsers.js";
import { buildAll } from "./lib/build.js";
import { runChecks, summary } from "./lib/checks.js";
import {
  checkLinker,
  GLUE_MANIFEST,
  GLUE_TARGET,
  setUpLinters,
  setUpRust,
  setUpWasmPack,
  WASM_TARGET,
} from "./lib/setup.js";
import { fail, root, say } from "./lib/shell.js";

/**
 * @typedef {object} Group
 * @property {("build" | "browsers" | "linters" | "wasmPack")[]} needs
 * @property {() => Record<string, string[]>} commands by name; asked for once the browsers are there
 * @property {boolean} [compiles] Cargo does one thing at a time in a folder, so these take turns
 */

/**
 * The longest files come first, so that none is left to run alone at the end.
 * @param {string} folder
 */
function nodeTests(folder) {
  const paths = readdirSync(join(root, folder)).flatMap((name) =>
    name.endsWith(".test.js") ? `${folder}/${name}` : [],
  );
  paths.sort((a, b) => statSync(join(root, b)).size - statSync(join(root, a)).size);
  return Object.fromEntries(paths.map((path) => [path, [process.execPath, "--test-reporter=spec", path]]));
}

/** @param {...string} options */
const clippy = (...options) => ["cargo", "clippy", "--quiet", "--locked", ...options, "--", "-D", "warnings"];

/**
 * Without its debugging information, the module is far quicker to compile and to load.
 * @param {string} browser
 */
const wasmTests = (browser) => [
  "wasm-pack",
  "test",
  "--headless",
  browser,
  "--test",
  "wasm",
  "--config",
  "profile.dev.debug=false",
];

/** @type {Record<string, Group>} */
const GROUPS = {
  rust: {
    needs: [],
    compiles: true,
    commands: () => ({ "Rust tests": ["cargo", "test", "--quiet", "--locked", "--features", "skill"] }),
  },
  lint: {
    needs: ["linters", "build"],
    compiles: true,
    commands: () => ({
      rustfmt: ["cargo", "fmt", "--check"],
      "rustfmt for the glue": ["cargo", "fmt", "--check", "--manifest-path", GLUE_MANIFEST],
      "clippy for the glue": [
        // `cargo clippy` would check every dependency, where a build finds them compiled for the generator.
        ...["cargo", "rustc", "--quiet", "--locked", "--config", 'build.rustc-workspace-wrapper="clippy-driver"'],
        ...["--example", "glue", "--manifest-path", GLUE_MANIFEST, "--target-dir", GLUE_TARGET, "--", "-D", "warnings"],
      ],
      clippy: clippy("--all-targets", "--features", "skill"),
      "clippy for the core alone": clippy("--no-default-features"),
      "clippy for WebAssembly": clippy("--lib", "--test", "wasm", "--target", WASM_TARGET, "--all-features"),
      Biome: ["biome", "check", "--error-on-warnings"],
      types: ["tsc"],
      "the service worker's types": ["tsc", "--project", "www/src/app/offline/tsconfig.worker.json"],
    }),
  },
  wasm: {
    needs: ["wasmPack", "browsers"],
    compiles: true,
    commands: () => ({
      "WebAssembly in Chrome": wasmTests("--chrome"),
      ...(hasFirefox() && { "WebAssembly in Firefox": wasmTests("--firefox") }),
    }),
  },
  browser: { needs: ["build", "browsers"], commands: () => nodeTests("tests/browser") },
  package: { needs: ["build", "wasmPack", "browsers"], commands: () => nodeTests("tests/package") },
  engines: { needs: ["build", "browsers"], commands: () => nodeTests("tests/engines") },
};

const named = process.argv.slice(2);
if (!named.every((name) => Object.hasOwn(GROUPS, name))) fail(`the groups are ${Object.keys(GROUPS).join(", ")}`);
const chosen = Object.entries(GROUPS).filter(([name]) => named.length === 0 || named.includes(name));
const needs = new Set(chosen.flatMap(([, group]) => group.needs));

setUpRust();
checkLinker();
if (needs.has("linters")) setUpLinters();
const browsers = needs.has("browsers") && setUpBrowsers();
/** @type {Record<string, Promise<unknown> | false>} */
const setUp = {
  browsers,
  build: needs.has("build") && buildAll().whole,
  wasmPack: needs.has("wasmPack") && setUpWasmPack(),
};
const missing = (await browsers) || [];

/** @param {boolean} compiling */
function checksThatAre(compiling) {
  return chosen.flatMap(([group, { needs, commands, compiles = false }]) => {
    if (compiles !== compiling) return [];
    const ready = Promise.all(needs.map((need) => setUp[need]));
    return Object.entries(commands()).map(([name, command]) => ({ group, name, command, ready }));
  });
}

const results = await runChecks([
  { checks: checksThatAre(true), atOnce: 1 },
  // A test spends some of its time waiting for its browser.
  { checks: checksThatAre(false), atOnce: availableParallelism() + 1 },
]);
if (missing.length > 0) say(`the checks in ${missing.join(" and ")} were left out`);
console.log(`\n${summary(results)}`);
if (results.some(({ failed }) => failed > 0)) process.exitCode = 1;
