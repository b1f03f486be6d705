// Compiles a WebAssembly build into target/glue/NAME: its JavaScript, its types, its bytes as a module, and the
// licences of its crates.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { crateAt } from "./notices.js";
import { pack } from "./pack.js";
import { WASM_TARGET } from "./setup.js";
import { cargoTarget, fail, launch, output, root, runQuietly } from "./shell.js";

/** @import { Build } from "./builds.js" */

/**
 * @typedef {object} Compiled
 * @property {string} wasm the path of the .wasm file, which the next build in its queue replaces
 * @property {string[]} manifests those of the crates that it was linked with
 */

/** Beside the files in src. */
const INPUTS = [
  "Cargo.toml",
  "Cargo.lock",
  "scripts/glue/glue.rs",
  "scripts/lib/builds.js",
  "scripts/lib/notices.js",
  "scripts/lib/pack.js",
  "scripts/lib/wasm.js",
  "www/src/wasm/unpack.js",
];

/** @param {string} name */
const folderOf = (name) => join(root, "target", "glue", name);
/** @param {string} name */
const moduleOf = (name) => join(folderOf(name), "packed.js");

/** A hash of all that any build is made from. Cargo gives each the same file name, so it would compile all of them. */
export function fingerprint() {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(rs|js)$/.test(name))
    .map((name) => join("src", name));
  const hash = createHash("sha256").update(output(["rustc", "--version"]));
  for (const name of [...sources.sort(), ...INPUTS]) hash.update(readFileSync(join(root, name)));
  return hash.digest("hex");
}

/**
 * @param {string} name
 * @param {string} stamp the fingerprint that it must have; empty for any
 */
export function isBuilt(name, stamp) {
  return existsSync(moduleOf(name)) && readFileSync(moduleOf(name), "utf8").startsWith(`// ${stamp}`);
}

/**
 * @param {string} name
 * @param {Build} build
 * @returns {Promise<Compiled>}
 */
export async function compile(name, { optimise, features = [], queue = "" }) {
  const command = [
    ...["cargo", "rustc", "--locked", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", "wasm"],
    ...["--target-dir", join(cargoTarget, queue), "--quiet", "--message-format=json-render-diagnostics"],
    ...["--no-default-features", "--features", [`js-${name}`, ...features].join()],
    ...["--", `-Copt-level=${optimise}`],
  ];
  // Panic locations would otherwise carry the builder's home folder into the package.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=` };
  const { ok, stdout } = await launch(command, { env, stdio: ["ignore", "pipe", "inherit"] });
  /** @type {{ manifest_path: string, filenames?: string[] }[]} */
  const messages = stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
  // The rest are macros and build scripts, which only run here. The crate itself comes last.
  const crates = messages.filter(({ filenames }) => filenames?.some((path) => path.split(sep).includes(WASM_TARGET)));
  const wasm = crates.pop()?.filenames?.find((path) => path.endsWith(".wasm"));
  if (!(ok && wasm)) fail(`the ${name} build did not compile`);
  return { wasm, manifests: crates.map(({ manifest_path }) => manifest_path) };
}

/**
 * @param {string} name
 * @param {Build} build
 * @param {{ compiled: Compiled, generator: string, stamp: string }} from
 */
export async function writeGlue(name, { restartable, classAlone }, { compiled, generator, stamp }) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  await runQuietly([generator, compiled.wasm, folder, ...(restartable ? ["--restartable"] : [])]);
  writeFileSync(join(folder, "crates.json"), JSON.stringify(compiled.manifests.map(crateAt)));
  /** @param {string} wasm */
  const asModule = (wasm) => `// ${stamp}\nexport default ${JSON.stringify(pack(readFileSync(join(folder, wasm))))};\n`;
  if (classAlone) writeFileSync(join(folder, "packed-class.js"), asModule("class.wasm"));
  writeFileSync(moduleOf(name), asModule("glue_bg.wasm"));
}
