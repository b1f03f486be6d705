// Programs written against the first release. tests/fixtures/release-1/README.md says what each holds.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inProject, installCommand, project, replay, typeCheck, write } from "../support/consumer.js";

cpSync(new URL("../fixtures/release-1", import.meta.url), project, { recursive: true });
const read = (name) => readFileSync(join(project, name), "utf8");

test("every function gives what it gave, through import and require", () => {
  const required = read("library.mjs")
    .replace(/^import (.+) from (.+);/gm, "const $1 = require($2);")
    .replace(/^import (.+);/gm, "require($1);");
  write("library.cjs", required);
  for (const name of ["library.mjs", "library.cjs"]) assert.equal(inProject("node", name), read("library.txt").trim());
});

test("today's types serve wherever the released ones did", () => {
  // Two copies of a package cannot both say what the tag is.
  write("types/element.d.ts", read("types/element.d.ts").replace(/declare global.*/s, ""));
  typeCheck("--lib", "es2022,dom", "--module", "nodenext", "typed.mts");
});

test("the classic script and the package's manifest are where they were", () => {
  assert.match(read("node_modules/tenpin/dist/tenpin-element.js"), /tenpin-scorecard/);
  assert.equal(inProject("node", "-p", 'require("tenpin/package.json").name'), "tenpin");
});

test("every command prints what it printed, and exits as it did", () => {
  installCommand();
  replay(read("commands.txt"), 'echo "exit $?"');
});
