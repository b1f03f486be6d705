// A project outside the checkout, with the packed tarball installed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import "../../scripts/lib/setup.js";
import { cargoTarget, root, run } from "../../scripts/lib/shell.js";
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

/** Installs some of the checkout's own packages in the project too. */
export function alsoInstall(...names) {
  for (const name of names) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, "node_modules", name), link, "junction");
  }
}

export const typeCheck = (...options) => assert.equal(inProject("tsc", "--strict", "--noEmit", ...options), "");

export function installCommand() {
  // As the Rust tests build it. Other features would replace the library under their doctests, which may be running.
  run(["cargo", "test", "--no-run", "--quiet", "--locked", "--features", "skill"]);
  process.env.PATH = join(cargoTarget, "debug") + delimiter + process.env.PATH;
}

/**
 * Each `$ command` of a transcript must print what follows it.
 * @param {string} ending a command to run after each
 */
export function replay(transcript, ending = "true") {
  for (const exchange of transcript.split(/^\$ /m).slice(1)) {
    const [command, ...printed] = exchange.split("\n");
    const output = inProject("sh", "-c", `(${command}) 2>&1; ${ending}`);
    assert.equal(output.replace(/\r|\ufeff| +$/gm, ""), printed.join("\n").trim(), command);
  }
}

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
export const tarball = `${manifest.name}-${manifest.version}.tgz`;

function install() {
  // Packed from a copy without `prepare`, which would build again under the other tests.
  const source = scratchFolder();
  for (const name of [...manifest.files, "README.md", "LICENSE"]) {
    cpSync(join(root, name), join(source, name), { recursive: true });
  }
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  write("package.json", '{ "type": "module", "private": true }');
  inProject("npm", "pack", "--silent", source);
  inProject("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
}

// `npm test` installs it once, for each test file to copy.
if (process.env.TENPIN_CONSUMER) cpSync(process.env.TENPIN_CONSUMER, project, { recursive: true });
else install();
