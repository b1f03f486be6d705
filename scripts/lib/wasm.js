// Compiles a WebAssembly build into target/js-NAME: its glue, its types and its bytes as a module.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { FIRST_CODE, SHORT_RANKS } from "../../src/js/wasm/unpack.js";
import { glueProgram, WASM_TARGET } from "./setup.js";
import { cargoTarget, output, root, run, say } from "./shell.js";

/** Older releases of wasm-opt damage the table that wasm-bindgen keeps JavaScript values in. */
const OLDEST_WASM_OPT = 116;
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** @param {string} name */
const folderOf = (name) => join(root, "target", `js-${name}`);

/** @param {string} name */
export const isBuilt = (name) => existsSync(join(folderOf(name), "packed.js"));

/**
 * @param {string} name
 * @param {import("./builds.js").Build} build
 */
export function buildWasm(name, { optimise }) {
  const folder = folderOf(name);
  const [wasm, module, sources] = [join(folder, "glue_bg.wasm"), join(folder, "packed.js"), join(folder, "sources")];
  const optimiser = Number(output(["wasm-opt", "--version"]).match(/\d+/)?.[0]);
  // Cargo gives every build the same file name, so it cannot tell which of them are up to date.
  const stamp = () => `// ${fingerprint(sources, [optimise, optimiser, output(["rustc", "--version"])])}\n`;
  if (isBuilt(name) && readFileSync(module, "utf8").startsWith(stamp())) return;

  say(`compiling the ${name} build`);
  const options = ["--locked", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", "wasm"];
  const features = ["--no-default-features", "--features", `js-${name}`];
  // Panic locations would otherwise carry the builder's home folder into the package.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=` };
  run(["cargo", "rustc", ...options, ...features, "--", `-Copt-level=${optimise}`], { env });

  const compiled = join(cargoTarget, WASM_TARGET, "wasm");
  rmSync(folder, { recursive: true, force: true });
  run([glueProgram(), join(compiled, "tenpin.wasm"), folder]);
  numberImports(wasm, join(folder, "glue.js"));
  if (optimiser >= OLDEST_WASM_OPT) {
    run(["wasm-opt", wasm, "-o", wasm, "-Oz", ...FEATURES.map((feature) => `--enable-${feature}`)]);
  }
  // rustc's list of what it read has a line "PATH:" for each file.
  const read = readFileSync(join(compiled, "deps", "tenpin.d"), "utf8").matchAll(/^([^#\n].*):$/gm);
  writeFileSync(sources, Array.from(read, ([, path = ""]) => path.replaceAll("\\ ", " ")).join("\n"));
  writeFileSync(module, `${stamp()}export default ${JSON.stringify(pack(readFileSync(wasm)))};\n`);
}

/**
 * Each import's name ends in a hash, which gzip can do nothing with. A serial number of the same length serves as well.
 * @param {string} wasm
 * @param {string} glue
 */
function numberImports(wasm, glue) {
  const names = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasm))).map(({ name }) => name);
  for (const path of [wasm, glue]) {
    const numbered = readFileSync(path, "latin1").replace(/__wbg_\w+?_[\da-f]{16}/g, (name) =>
      names.includes(name) ? `${names.indexOf(name)}`.padStart(name.length, "_") : name,
    );
    writeFileSync(path, numbered, "latin1");
  }
}

/**
 * A hash of all that a build is made from.
 * @param {string} sources a file that lists its sources
 * @param {unknown[]} settings
 */
function fingerprint(sources, settings) {
  const listed = existsSync(sources) ? readFileSync(sources, "utf8").split("\n") : [];
  const hash = createHash("sha256").update(settings.join());
  for (const name of [...listed, "Cargo.toml", "Cargo.lock", "scripts/lib/wasm.js", "src/js/wasm/unpack.js"]) {
    const path = resolve(root, name);
    hash.update(existsSync(path) ? readFileSync(path) : "");
  }
  return hash.digest("hex");
}

/**
 * The inverse of `unpack`.
 * @param {Uint8Array} bytes
 * @returns {import("../../src/js/wasm/unpack.js").Packed}
 */
function pack(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes = [...counts.keys()].map((byte) => {
    const rank = order.indexOf(byte);
    const digits = rank < SHORT_RANKS ? [rank] : [SHORT_RANKS - 1 + Math.floor(rank / SHORT_RANKS), rank % SHORT_RANKS];
    return String.fromCharCode(...digits.map((digit) => FIRST_CODE + digit));
  });
  return { order, text: Array.from(bytes, (byte) => codes[byte]).join("") };
}
