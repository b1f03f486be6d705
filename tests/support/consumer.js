// A project outside the checkout, with the packed tarball installed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import "../../scripts/lib/setup.js";
import { root } from "../../scripts/lib/shell.js";
import { scratchFolder } from "./site.js";

export const project = scratchFolder();

export function write(name, contents) {
  writeFileSync(join(project, name), contents);
}

/** Runs a command in the project, and returns what it prints. */
export function inProject(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: project, encoding: "utf8" });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

// Packed from a copy without `prepare`, which would build again under the other tests.
const source = scratchFolder();
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
for (const name of [...manifest.files, "README.md", "LICENSE"]) {
  cpSync(join(root, name), join(source, name), { recursive: true });
}
writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
write("package.json", '{ "type": "module", "private": true }');

export const tarball = inProject("npm", "pack", "--silent", source);
inProject("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
