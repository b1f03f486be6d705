// Compiles one of the two WebAssembly builds into target/NAME: its glue, its types and its bytes as a module.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { FIRST_CODE, SHORT_RANKS } from "../../src/js/unpack.js";
import { WASM_TARGET } from "./setup.js";
import { cargoTarget, output, root, run } from "./shell.js";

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

/** @param {"engine" | "records"} name */
export function buildWasm(name) {
  const options = ["--locked", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", name];
  // Panic locations would otherwise carry the builder's home folder into the package.
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${homedir()}=` };
  run(["cargo", "rustc", "--quiet", ...options, "--no-default-features", "--features", `js-${name}`], { env });

  const compiled = join(cargoTarget, WASM_TARGET, name, "tenpin.wasm");
  const folder = join(root, "target", `js-${name}`);
  const [wasm, module] = [join(folder, "glue_bg.wasm"), join(folder, "packed.js")];
  const optimiser = Number(output(["wasm-opt", "--version"]).match(/\d+/)?.[0]);
  const inputs = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${inputs.update(`${optimiser}`).digest("hex")}\n`;
  if (existsSync(module) && readFileSync(module, "utf8").startsWith(stamp)) return;

  const trimmed = ["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"];
  run(["wasm-bindgen", compiled, "--target", "web", "--out-dir", folder, "--out-name", "glue", ...trimmed]);
  if (optimiser >= OLDEST_WASM_OPT) {
    run(["wasm-opt", wasm, "-o", wasm, "-Oz", "--converge", ...FEATURES.map((feature) => `--enable-${feature}`)]);
  }
  writeFileSync(module, `${stamp}export default ${JSON.stringify(pack(readFileSync(wasm)))};\n`);
}

/**
 * The inverse of `unpack`.
 * @param {Uint8Array} bytes
 * @returns {import("../../src/js/unpack.js").Packed}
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
