// Finds the tools that building and testing need, and installs the missing ones in a per-user cache.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, run, say, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const GLUE_MANIFEST = "scripts/glue/Cargo.toml";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

const cache = process.env.TENPIN_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tenpin");
const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
/** The game of skill's dependencies need a later Rust than the crate's own `rust-version`. */
const OLDEST_RUST = 90;
const bindgenVersion = manifest.match(/wasm-bindgen = "=(.+)"/)?.[1] ?? "";

/** The cache's folders of programs, which go before the rest of PATH. */
export const toolFolders = ["tools", "conda", "firefox"].map((name) => join(cache, name, "bin"));
process.env.PATH = [...toolFolders, join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);

export function setUpBuild() {
  setUpPackages();
  setUpRust();
}

/** The program that writes a build's JavaScript, compiled on first use. */
export function glueProgram() {
  const source = readFileSync(join(root, "scripts", "glue", "glue.rs"));
  const folder = join(cache, `glue-${bindgenVersion}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}`);
  const program = join(folder, "debug", "examples", process.platform === "win32" ? "glue.exe" : "glue");
  if (existsSync(program)) return program;
  say(`compiling wasm-bindgen's generator into ${folder}, once`);
  run(["cargo", "build", "--locked", "--examples", "--manifest-path", GLUE_MANIFEST, "--target-dir", folder]);
  return program;
}

export function setUpRustTools() {
  setUpBuild();
  if (!(output(["cargo", "clippy", "--version"]) && output(["cargo", "fmt", "--version"]))) {
    if (!attempt(["rustup", "component", "add", "clippy", "rustfmt"]))
      fail("install clippy and rustfmt for your Rust.");
  }
  // wasm-pack runs the tests through the whole wasm-bindgen command.
  if (output(["wasm-bindgen", "--version"]).split(" ")[1] !== bindgenVersion) {
    cargoInstall("wasm-bindgen-cli", bindgenVersion);
  }
  if (!which("wasm-pack")) cargoInstall("wasm-pack", WASM_PACK);
}

function setUpPackages() {
  const installed = statSync(join(root, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  const locked = statSync(join(root, "package-lock.json"));
  // The margin is for npm itself, which writes the lock file last.
  if (installed && installed.mtimeMs + 5000 > locked.mtimeMs) return;
  say("installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which comes back here.
  run(["npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
}

function setUpRust() {
  const isRecent = () => Number(output(["rustc", "--version"]).split(".")[1]) >= OLDEST_RUST;
  const isSuitable = () =>
    isRecent() && existsSync(output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]));
  if (isSuitable()) return;
  if (which("rustup")) {
    say("asking rustup for Rust's WebAssembly target");
    if (!isRecent() && attempt(["rustup", "toolchain", "install", "stable"])) process.env.RUSTUP_TOOLCHAIN = "stable";
    if (attempt(["rustup", "target", "add", WASM_TARGET]) && isSuitable()) return;
    say("rustup could not provide it");
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, "wasm-pack", "binaryen"];
  if (condaCreate("conda", packages) && isSuitable()) return;
  fail(`the build needs Rust 1.${OLDEST_RUST} or later, with its WebAssembly target. Install rustup from https://rustup.rs, then run:
  rustup target add ${WASM_TARGET}
Or install micromamba or conda, and run this again.`);
}

/**
 * @param {string} name a folder of the cache
 * @param {string[]} packages
 */
export function condaCreate(name, packages) {
  const conda = which("micromamba", "mamba", "conda");
  if (!conda) return false;
  const prefix = join(cache, name);
  say(`installing ${packages.join(", ")} from conda-forge in ${prefix}`);
  return attempt([
    conda,
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
}

/**
 * @param {string} crate
 * @param {string} version
 */
export function cargoInstall(crate, version) {
  const folder = join(cache, "tools");
  say(`compiling ${crate} ${version} into ${folder}; this takes a few minutes, once`);
  const install = ["cargo", "install", "--quiet", "--root", folder, crate, "--version", version];
  // A crate's own lock file can name versions that a registry no longer serves.
  if (!attempt(install)) run([...install, "--locked"]);
}
