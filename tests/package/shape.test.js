// Which folders may name which.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

/** A type that a comment names is no import: the page and the parts that it loads must agree on theirs. */
const importsFrom = (...folders) => new RegExp(`^(?! */?\\*).*"(\\.\\./)+(www/)?(${folders.join("|")})/`, "m");

const FORBIDDEN = {
  src: /\bwww\//,
  "www/shared": importsFrom("element", "page", "history"),
  "www/card": importsFrom("element", "page", "history"),
  "www/element": importsFrom("page", "history"),
  "www/page": importsFrom("element", "history"),
  "www/history": importsFrom("element", "page"),
};

for (const [folder, pattern] of Object.entries(FORBIDDEN)) {
  test(`${folder} uses nothing that is built on it or beside it`, () => {
    const names = readdirSync(join(root, folder), { recursive: true }).filter((name) => /\.\w+$/.test(name));
    assert.ok(names.length > 0);
    assert.deepEqual(
      names.filter((name) => pattern.test(readFileSync(join(root, folder, name), "utf8"))),
      [],
    );
  });
}
