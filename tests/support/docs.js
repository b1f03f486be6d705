// The README and the docs, and the blocks of code in them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";

const paths = ["README.md", ...readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`)];

export const pages = Object.fromEntries(
  paths.filter((path) => path.endsWith(".md")).map((path) => [path, readFileSync(join(root, path), "utf8")]),
);

export const blocksOf = (text) =>
  Array.from(text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm), ([, language, name, code]) => ({
    language,
    name,
    code,
  }));
