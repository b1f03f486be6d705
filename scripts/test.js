// `npm test [GROUP…]`: sets up whatever is missing, builds, then runs every check and adds them up.

import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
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
 * @property {("build" | "consumer" | "browsers" | "linters" | "wasmPack")[]} needs
 * @property {() => Record<string, string[]>} commands by name; asked for once the browsers are there
 * @property {boolean} [compiles] Cargo does one thing at a time in a folder, so these take turns
 */

/**
 * The longest files come first, so that none is left to run alone at the end.
 * @param {string} folder
 * @param {number} [together] how many files share a process, and so the start of Playwright and its browser
 */
function nodeTests(folder, together = 1) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  names.sort((a, b) => statSync(join(root, folder, b)).size - statSync(join(root, folder, a)).size);
  /** @type {Record<string, string[]>} */
  const commands = {};
  while (names.length > 0) {
    const batch = names.splice(0, together);
    const files = batch.flatMap((name) => ["--import", `./${folder}/${name}`]).toSpliced(-2, 1);
    commands[`${folder}/${batch.join(", ")}`] = [process.execPath, "--test-reporter=spec", ...files];
  }
  return commands;
}

/** Packs and installs the package, for the tests that use it as other projects do. */
async function setUpConsumer() {
  const { project } = await import(pathToFileURL(join(root, "tests", "support", "consumer.js")).href);
  process.env.TENPIN_CONSUMER = project;
}

/** @param {...string} options */
const clippy = (...options) => ["cargo", "clippy", "--quiet", "--locked", ...options, "--", "-D", "warnings"];

/** @param {string} browser */
const wasmTests = (browser) => ["wasm-pack", "test", "--headless", browser, "--test", "wasm"];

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
  package: { needs: ["build", "consumer", "wasmPack", "browsers"], commands: () => nodeTests("tests/package") },
  engines: { needs: ["build", "browsers"], commands: () => nodeTests("tests/engines") },
  browser: { needs: ["build", "browsers"], commands: () => nodeTests("tests/browser", 3) },
};

const named = process.argv.slice(2);
if (!named.every((name) => Object.hasOwn(GROUPS, name))) fail(`the groups are ${Object.keys(GROUPS).join(", ")}`);
const chosen = Object.entries(GROUPS).filter(([name]) => named.length === 0 || named.includes(name));
const needs = new Set(chosen.flatMap(([, group]) => group.needs));

setUpRust();
checkLinker();
if (needs.has("linters")) setUpLinters();
const browsers = needs.has("browsers") && setUpBrowsers();
const build = needs.has("build") && buildAll().whole;
/** @type {Record<string, Promise<unknown> | false>} */
const setUp = {
  browsers,
  build,
  consumer: needs.has("consumer") && Promise.resolve(build).then(setUpConsumer),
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
