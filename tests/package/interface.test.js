// `interface.txt` shows each change to the public interface in a diff. A line may be added; one that goes breaks programs.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const entries = Object.entries(JSON.parse(read("../../package.json")).exports).filter(([, files]) => files.import);

async function describe([entry, files]) {
  const name = entry.replace(".", "tenpin");
  const declarations = read(`../../${files.import.replace(/js$/, "d.ts")}`).replace(/ *\/\*\*.*?\*\/\n/gs, "");
  return `// ${name} exports: ${Object.keys(await import(name)).join(", ") || "nothing"}\n\n${declarations}`;
}

test("the declarations and exports are those on record, with no any", async () => {
  const current = (await Promise.all(entries.map(describe))).join("\n");
  if (process.env.UPDATE_INTERFACE) writeFileSync(new URL("interface.txt", import.meta.url), current);
  assert.equal(current, read("interface.txt"));
  assert.doesNotMatch(current, /\bany\b/);
});
