// `npm test [GROUP…]`: sets up whatever is missing, builds, then runs every check and lists those that failed.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { hasFirefox, setUpBrowsers } from "./lib/browsers.js";
import { buildAll } from "./lib/build.js";
import { checkLinker, GLUE_MANIFEST, setUpLinters, setUpRust, setUpWasmPack, WASM_TARGET } from "./lib/setup.js";
import { cargoTarget, fail, launch, root, say } from "./lib/shell.js";

/**
 * @typedef {object} Group
 * @property {("build" | "browsers" | "linters" | "wasmPack")[]} needs
 * @property {() => Record<string, string[]>} commands by name; asked for once its needs are met
 */

/**
 * @param {string} folder
 * @param {number} atOnce how many files
 */
function nodeTests(folder, atOnce) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  const options = ["--test", `--test-concurrency=${atOnce}`, "--test-reporter=spec"];
  return [process.execPath, ...options, ...files.map((name) => join(folder, name))];
}

/** @param {...string} options */
const clippy = (...options) => ["cargo", "clippy", "--quiet", "--locked", ...options, "--", "-D", "warnings"];

/** @type {Record<string, Group>} two run at a time, so the longest come first */
const GROUPS = {
  rust: {
    needs: [],
    commands: () => ({ "Rust tests": ["cargo", "test", "--quiet", "--locked", "--features", "skill"] }),
  },
  browser: {
    needs: ["build", "browsers"],
    // They spend much of their time waiting.
    commands: () => ({ "the page in Chrome": nodeTests("tests/browser", availableParallelism() + 1) }),
  },
  lint: {
    needs: ["linters", "build"],
    commands: () => ({
      rustfmt: ["cargo", "fmt", "--check"],
      "rustfmt for the glue": ["cargo", "fmt", "--check", "--manifest-path", GLUE_MANIFEST],
      "clippy for the glue": clippy("--all-targets", "--manifest-path", GLUE_MANIFEST, "--target-dir", cargoTarget),
      clippy: clippy("--all-targets", "--features", "skill"),
      "clippy for the core alone": clippy("--no-default-features"),
      "clippy for WebAssembly": clippy("--lib", "--test", "wasm", "--target", WASM_TARGET, "--all-features"),
      Biome: ["biome", "check", "--error-on-warnings"],
      types: ["tsc"],
      "the service worker's types": ["tsc", "--project", "www/src/app/offline/tsconfig.worker.json"],
    }),
  },
  package: {
    needs: ["build", "wasmPack", "browsers"],
    commands: () => ({ "the package": nodeTests("tests/package", 2) }),
  },
  wasm: {
    needs: ["wasmPack", "browsers"],
    commands: () => ({
      "WebAssembly in Chrome": ["wasm-pack", "test", "--headless", "--chrome", "--test", "wasm"],
      ...(hasFirefox() && {
        "WebAssembly in Firefox": ["wasm-pack", "test", "--headless", "--firefox", "--test", "wasm"],
      }),
    }),
  },
  engines: {
    needs: ["build", "browsers"],
    commands: () => ({ "the page in Firefox and WebKit": nodeTests("tests/engines", 1) }),
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (!chosen.every((name) => Object.hasOwn(GROUPS, name))) fail(`the groups are ${Object.keys(GROUPS).join(", ")}`);
const needs = new Set(chosen.flatMap((name) => GROUPS[name]?.needs ?? []));

setUpRust();
checkLinker();
if (needs.has("linters")) setUpLinters();
const browsers = needs.has("browsers") && setUpBrowsers();
/** @type {Record<string, Promise<unknown> | false>} */
const ready = {
  browsers,
  build: needs.has("build") && buildAll().whole,
  wasmPack: needs.has("wasmPack") && setUpWasmPack(),
};

/** @type {string[]} */
const failed = [];

/** @param {Group} group */
async function check({ needs, commands }) {
  await Promise.all(needs.map((need) => ready[need]));
  for (const [name, command] of Object.entries(commands())) {
    say(`checking ${name}`);
    const start = Date.now();
    const { ok, printed } = await launch(command);
    process.stdout.write(printed);
    say(`${name}: ${ok ? "passed" : "FAILED"} in ${Math.round((Date.now() - start) / 1000)} s`);
    if (!ok) failed.push(name);
  }
}

const waiting = Object.entries(GROUPS)
  .filter(([name]) => chosen.includes(name))
  .values();
async function work() {
  for (const [, group] of waiting) await check(group);
}

await Promise.all([work(), work()]);
const missing = (await browsers) || [];
if (failed.length > 0) {
  say(`these checks failed: ${failed.join(", ")}`);
  process.exitCode = 1;
} else {
  say(`every check passed${missing.length > 0 ? `, but those in ${missing.join(" and ")} were left out` : ""}`);
}
