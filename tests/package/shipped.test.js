// What travels with the built files, and what they must survive on the way.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { BUILDS, PACKAGE_BUILDS } from "../../scripts/lib/builds.js";
import { WASM_TARGET } from "../../scripts/lib/setup.js";
import { output, root } from "../../scripts/lib/shell.js";
import { PARTS } from "../../www/src/app/parts/list.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const [PACKAGE, SITE] = ["dist", "www/build"].map((folder) => read(`${folder}/NOTICES.txt`));
const scriptsIn = (folder) =>
  readdirSync(join(root, folder)).flatMap((name) => (/\.c?js$/.test(name) ? `${folder}/${name}` : []));

/** All the texts that the notices give for one work. */
function textsFor(notices, name) {
  const sections = notices.split(/^={80}\n/m).filter((section) => section.startsWith("For "));
  const isFor = (section) =>
    section
      .slice(4, section.indexOf("\n"))
      .split("; ")
      .some((it) => it.startsWith(name));
  return sections.filter(isFor).join("");
}

/** From `cargo tree`, which the build does not use. */
function cratesOf(build) {
  const features = ["--no-default-features", "--features", [`js-${build}`, ...(BUILDS[build].features ?? [])].join()];
  const options = ["--edges", "normal,no-proc-macro", "--target", WASM_TARGET, "--prefix", "none"];
  const lines = output(["cargo", "tree", "--locked", ...features, ...options]).split("\n");
  assert.ok(lines.length > 5, build);
  return lines.slice(1).map((line) => line.replace(/ v(\S+).*/, " $1"));
}

test("both have tenpin's licence, and those of Rust's library, Preact and the encodings' data", () => {
  for (const notices of [PACKAGE, SITE]) {
    assert.ok(notices.includes(read("LICENSE").trim()));
    assert.match(textsFor(notices, "Rust's standard library"), /Apache License.*UNICODE LICENSE/s);
    assert.match(textsFor(notices, "preact "), /Jason Miller/);
    assert.match(textsFor(notices, "encoding_rs "), /WHATWG.*Redistributions in binary form/s);
  }
});

test("every crate of every build has its licence's text", () => {
  const lacking = (notices, builds) => builds.flatMap(cratesOf).filter((crate) => !textsFor(notices, crate));
  assert.deepEqual(lacking(PACKAGE, PACKAGE_BUILDS), []);
  assert.deepEqual(lacking(SITE, ["lane", ...Object.values(PARTS).flatMap(({ wasm }) => wasm ?? [])]), []);
});

test("each names what it holds, and not what only the other holds or only the build uses", () => {
  const names = ["calamine", "rapier3d", "idb", "uqr", "syn", "clap", "esbuild"];
  const held = (notices) => names.filter((name) => textsFor(notices, `${name} `));
  assert.deepEqual(held(PACKAGE), ["calamine"]);
  assert.deepEqual(held(SITE), ["calamine", "rapier3d", "idb", "uqr"]);
  assert.match(textsFor(SITE, "rapier3d "), /Apache License\s+Version 2\.0/);
});

test("the element's script begins with one line that names its licence and the notices", () => {
  for (const folder of ["dist", "www/build"]) {
    assert.match(read(`${folder}/tenpin-element.js`), /^\/\*! tenpin \d.*MIT.*NOTICES\.txt.*\*\/\n/);
  }
});

test("no script has a line that trimming would change, even after a site has minified it", () => {
  for (const path of [...scriptsIn("dist"), ...scriptsIn("www/build"), "www/sw.js"]) {
    const script = read(path);
    for (const text of [script, transformSync(script, { minify: true }).code]) {
      assert.equal(text.search(/[ \t\r]$/m), -1, path);
    }
  }
});
