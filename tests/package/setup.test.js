// Which Rust set-up chooses, on a PATH that has only imitations of Rust and rustup.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../support/site.js";

const CHOOSE = `import { setUpRust } from "./scripts/lib/setup.js";
  import { which } from "./scripts/lib/shell.js";
  setUpRust();
  console.log(which("rustc"));`;

/**
 * The folder of the Rust that is chosen, or else what set-up says.
 * @param versions of the `system`'s Rust, which is first on PATH, and of rustup's `default` and `stable`
 * @param withTarget those that have the WebAssembly target already
 */
function chosen(versions, withTarget = []) {
  const home = scratchFolder();
  function program(path, script) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  for (const [name, version] of Object.entries(versions)) {
    program(`${name}/rustc`, `if [ $1 = --version ]; then echo rustc ${version}; else echo "${home}/${name}/wasm"; fi`);
    if (withTarget.includes(name)) writeFileSync(join(home, name, "wasm"), "");
  }
  const toolchain = `${home}/\${RUSTUP_TOOLCHAIN:-default}`;
  if (versions.default) {
    program("rustup/rustup", `case $1 in which) echo "${toolchain}/rustc";; target) : > "${toolchain}/wasm";; esac`);
  }
  const env = { PATH: [join(home, "system"), join(home, "rustup")].join(delimiter), TENPIN_CACHE: home };
  const run = spawnSync(process.execPath, ["--input-type=module", "--eval", CHOOSE], { cwd: root, env });
  return run.status === 0 ? dirname(`${run.stdout}`).slice(home.length + 1) : `${run.stderr}`;
}

const options = { skip: process.platform === "win32" && "the imitations are shell scripts" };

test("the Rust on PATH is used if it will do", options, () => {
  assert.equal(chosen({ system: "1.95.0", default: "1.95.0" }, ["system"]), "system");
});

test("rustup's own is used when the one before it is old or lacks the target", options, () => {
  assert.equal(chosen({ system: "1.95.0", default: "1.95.0" }), "default");
  assert.equal(chosen({ system: "1.63.0", default: "1.95.0" }, ["system", "default"]), "default");
  assert.equal(chosen({ system: "1.95.0", default: "1.70.0", stable: "1.95.0" }), "stable");
});

test("only someone who has no rustup is told to install it", options, () => {
  assert.match(chosen({ system: "1.95.0" }), /Install rustup/);
  assert.match(chosen({ system: "1.63.0", default: "1.70.0", stable: "1.70.0" }), /Run `rustup update`/);
});
