// Finds the tools that building and testing need, and installs the missing ones in a per-user cache.

import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { attempt, cargoTarget, fail, launch, output, root, runQuietly, say, tryQuietly, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const GLUE_MANIFEST = "scripts/glue/Cargo.toml";
export const GLUE_TARGET = join(cargoTarget, "generator");
const WASM_PACK = "0.14.0";
/** The game of skill's dependencies need a later Rust than the crate's own `rust-version`. */
const OLDEST_RUST = 90;
const LINKER_ADVICE = new Map([
  ["darwin", "run: xcode-select --install"],
  ["win32", "install Visual Studio's Build Tools for C++."],
]);

export const cache =
  process.env.TENPIN_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tenpin");
const bindgenVersion = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^wasm-bindgen = .*?"=(.+?)"/m)?.[1] ?? "";

/** The folders of programs that go before the rest of PATH. */
export const toolFolders = ["tools", "wasm-pack", "firefox"].map((name) => join(cache, name, "bin"));
process.env.PATH = [...toolFolders, join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);

export async function setUpPackages() {
  const installed = statSync(join(root, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  const locked = statSync(join(root, "package-lock.json"));
  // The margin is for npm itself, which writes the lock file last.
  if (installed && installed.mtimeMs + 5000 > locked.mtimeMs) return;
  say("installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which comes back here.
  await runQuietly(["npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit"]);
}

const isRecent = () => Number(output(["rustc", "--version"]).split(".")[1]) >= OLDEST_RUST;
const isSuitable = () =>
  isRecent() && existsSync(output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]));

export function setUpRust() {
  if (!isSuitable() && which("rustup")) askRustup();
  if (!isSuitable()) {
    const advice = which("rustup")
      ? `Run \`rustup update\` and \`rustup target add ${WASM_TARGET}\``
      : "Install rustup from https://rustup.rs";
    fail(
      `the build needs Rust 1.${OLDEST_RUST} or later, with its WebAssembly target.\n${advice}, and run this again.`,
    );
  }
}

function askRustup() {
  preferRustups();
  if (!isRecent() && attempt(["rustup", "toolchain", "install", "stable"])) {
    process.env.RUSTUP_TOOLCHAIN = "stable";
    preferRustups();
  }
  if (isSuitable()) return;
  say("asking rustup for Rust's WebAssembly target");
  attempt(["rustup", "target", "add", WASM_TARGET]);
}

/** A distribution's or Homebrew's Rust may come first on PATH, and rustup can add nothing to that. */
function preferRustups() {
  const rustc = output(["rustup", "which", "rustc"]);
  if (!rustc) return;
  toolFolders.unshift(dirname(rustc));
  process.env.PATH = dirname(rustc) + delimiter + process.env.PATH;
}

/** Rust links its macros and build scripts with the system's linker, so this links an empty program. */
export function checkLinker() {
  const folder = mkdtempSync(join(tmpdir(), "tenpin-"));
  const links = attempt(["rustc", "-", "--out-dir", folder], { input: "fn main() {}", stdio: "pipe" });
  rmSync(folder, { recursive: true });
  const advice = LINKER_ADVICE.get(process.platform) ?? "on Debian, run: sudo apt-get install gcc";
  if (!links) fail(`Rust needs a C linker, and found none that works; ${advice}`);
}

/** The program that writes a build's JavaScript, compiled on first use. */
export async function glueProgram() {
  const source = readFileSync(join(root, "scripts", "glue", "glue.rs"));
  const name = `glue-${bindgenVersion}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}`;
  const program = join(cache, name, "bin", process.platform === "win32" ? "glue.exe" : "glue");
  if (existsSync(program)) return program;
  say(`compiling wasm-bindgen's generator into ${cache}, once`);
  const what = ["--path", dirname(GLUE_MANIFEST), "--examples", "--target-dir", GLUE_TARGET];
  await runQuietly(["cargo", "install", "--debug", "--locked", "--root", join(cache, name), ...what]);
  return program;
}

export function setUpLinters() {
  if (output(["cargo", "clippy", "--version"]) && output(["cargo", "fmt", "--version"])) return;
  if (!attempt(["rustup", "component", "add", "clippy", "rustfmt"])) fail("install clippy and rustfmt for your Rust.");
}

export async function setUpWasmPack() {
  // wasm-pack runs the whole wasm-bindgen command, and would download it.
  if (output(["wasm-bindgen", "--version"]).split(" ")[1] !== bindgenVersion) {
    // Its default is TLS, for a browser on another machine.
    await cargoInstall("wasm-bindgen-cli", bindgenVersion, "--no-default-features");
  }
  if (!which("wasm-pack")) await condaInstall("wasm-pack", [`wasm-pack=${WASM_PACK}`]);
  if (!which("wasm-pack")) await cargoInstall("wasm-pack", WASM_PACK);
}

/**
 * Does nothing where there is no conda.
 * @param {string} folder in the cache
 * @param {string[]} packages
 */
export async function condaInstall(folder, packages) {
  const conda = which("micromamba", "mamba", "conda");
  if (!conda) return;
  const prefix = join(cache, folder);
  say(`installing ${packages.join(" and ")} from conda-forge in ${prefix}`);
  const options = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge"];
  await tryQuietly([conda, "create", ...options, ...packages]);
}

/**
 * Unoptimised, since compiling it takes far longer than it ever runs.
 * @param {string} crate
 * @param {string} version
 * @param {...string} options
 */
export async function cargoInstall(crate, version, ...options) {
  const folder = join(cache, "tools");
  say(`compiling ${crate} ${version} into ${folder}; this takes a minute or two, once`);
  const install = ["cargo", "install", "--debug", "--root", folder, crate, "--version", version, ...options];
  const env = { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false", CARGO_INCREMENTAL: "0" };
  // A crate's own lock file can name versions that a registry no longer serves.
  if (!(await launch([...install, "--locked"], { env })).ok) await runQuietly(install, { env });
}
