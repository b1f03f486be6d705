// `npm test`: sets up whatever is missing, builds, then runs every check and lists those that failed.

import "./build.js";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { hasFirefox, setUpBrowsers } from "./lib/browsers.js";
import { GLUE_MANIFEST, setUpRustTools, WASM_TARGET } from "./lib/setup.js";
import { attempt, cargoTarget, fail, root, say } from "./lib/shell.js";

setUpRustTools();
const missing = setUpBrowsers();

/**
 * One file at a time, since each may start a browser or a bundler.
 * @param {string} folder
 */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith(".test.js"));
  const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  return [process.execPath, ...options, ...files.map((name) => join(folder, name))];
}

const clippy = ["cargo", "clippy", "--quiet", "--locked", "--all-targets"];
const skillInWasm = ["--locked", "--target", WASM_TARGET, "--features", "js-skill"];
const checks = {
  rustfmt: ["cargo", "fmt", "--check"],
  "rustfmt for the glue": ["cargo", "fmt", "--check", "--manifest-path", GLUE_MANIFEST],
  "clippy for the glue": [
    ...clippy,
    "--manifest-path",
    GLUE_MANIFEST,
    "--target-dir",
    cargoTarget,
    "--",
    "-D",
    "warnings",
  ],
  clippy: [...clippy, "--features", "skill", "--", "-D", "warnings"],
  "clippy for WebAssembly": [...clippy, "--target", WASM_TARGET, "--", "-D", "warnings"],
  "clippy for the game of skill's WebAssembly": ["cargo", "clippy", "--quiet", ...skillInWasm, "--", "-D", "warnings"],
  Biome: ["biome", "check", "--error-on-warnings"],
  // These also write target/types, from the structs that JavaScript is handed.
  "Rust tests": ["cargo", "test", "--quiet", "--locked", "--features", "skill"],
  types: ["tsc"],
  "the service worker's types": ["tsc", "--project", "www/page/tsconfig.worker.json"],
  "WebAssembly in Chrome": ["wasm-pack", "test", "--headless", "--chrome"],
  "the package": nodeTests("tests/package"),
  "the page in Chrome": nodeTests("tests/browser"),
  ...(hasFirefox() && { "WebAssembly in Firefox": ["wasm-pack", "test", "--headless", "--firefox"] }),
  "the page in Firefox and WebKit": nodeTests("tests/engines"),
};

const failed = [];
for (const [name, command] of Object.entries(checks)) {
  say(`checking ${name}`);
  if (!attempt(command)) failed.push(name);
}
if (failed.length > 0) fail(`these checks failed: ${failed.join(", ")}`);
say(`every check passed${missing.length > 0 ? `, but those in ${missing.join(" and ")} were left out` : ""}`);
