// The Custom Elements Manifest, from which editors and Storybook learn the tag.
// It is read from the element's declarations. The tests hold all of it to the element itself.

import { readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: its types leave out these two, which its manual shows
import { create, ts } from "@custom-elements-manifest/analyzer";
import { root } from "./shell.js";

export function elementManifest() {
  const declarations = readFileSync(join(root, "www", "src", "package", "element.d.ts"), "utf8");
  const source = ts.createSourceFile("dist/element.js", declarations, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  return create({ modules: [source] });
}
