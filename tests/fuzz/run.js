// `npm run fuzz [READER…]`: cargo-fuzz on each reader, for FUZZ_SECONDS or ten minutes.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cargoInstall } from "../../scripts/lib/setup.js";
import { fail, root, run, which } from "../../scripts/lib/shell.js";

const READERS = ["notation", "file", "link", "backup", "series", "league"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : READERS;
if (!chosen.every((reader) => READERS.includes(reader))) fail(`the readers are ${READERS.join(", ")}`);
if (!which("cargo-fuzz")) await cargoInstall("cargo-fuzz", "0.13.1");

// cargo-fuzz wants a crate of its own, which is all boilerplate.
const crate = join(root, "target", "fuzz");
mkdirSync(crate, { recursive: true });
copyFileSync(join(root, "Cargo.lock"), join(crate, "Cargo.lock"));
writeFileSync(
  join(crate, "Cargo.toml"),
  `[workspace]
[package]
name = "tenpin-fuzz"
edition = "2024"
metadata = { cargo-fuzz = true }
[dependencies]
libfuzzer-sys = "0.4"
tenpin = { path = "../..", default-features = false, features = ["history"] }
${READERS.map((reader) => `[[bin]]\nname = "${reader}"\npath = "${reader}.rs"\n`).join("")}`,
);

for (const reader of READERS) {
  writeFileSync(
    join(crate, `${reader}.rs`),
    `#![no_main]
#[allow(dead_code)]
#[path = "../../tests/fuzz/checks.rs"]
mod checks;
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::${reader}(bytes));`,
  );
}

for (const reader of chosen) {
  const corpus = join(crate, "corpus", reader);
  mkdirSync(corpus, { recursive: true });
  for (const [index, text] of (reader === "file" ? fileCases() : []).entries()) {
    writeFileSync(join(corpus, `case-${index}`), text);
  }
  // The crate has no unsafe code for a sanitizer to watch; debug assertions catch overflow.
  const options = ["--fuzz-dir", crate, "--sanitizer", "none", "--release", "--debug-assertions"];
  const limits = [
    `-max_total_time=${process.env.FUZZ_SECONDS ?? 600}`,
    "-timeout=5",
    `-max_len=${reader === "backup" ? 8192 : 2048}`,
  ];
  const seeds = ["tests/fuzz/seeds", ...[1, 2, 3, 4].map((format) => `tests/fixtures/format-${format}`)];
  // cargo-fuzz passes flags that a stable Rust takes only with this.
  const env = { ...process.env, RUSTC_BOOTSTRAP: "1" };
  run(["cargo", "fuzz", "run", ...options, reader, corpus, ...seeds, "--", ...limits], { env });
}

/** The text of each of the file reader's test cases. */
function fileCases() {
  const folder = join(root, "tests", "fixtures", "files");
  const texts = readdirSync(folder).flatMap((name) =>
    name.endsWith(".txt") ? readFileSync(join(folder, name), "utf8") : [],
  );
  return Array.from(texts.join("").matchAll(/^=== .*\n([\s\S]*?)^--- gives/gm), ([, text = ""]) => text);
}
