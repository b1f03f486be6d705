// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cargoTarget = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const windows = process.platform === "win32";

/**
 * Reports progress on standard error, which leaves standard output to `npm pack --json` and the like.
 * @param {string} message
 */
export function say(message) {
  console.error(`tenpin: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = windows ? [".exe", ".cmd"] : [""];
  const paths = names.flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))));
  return paths.find((path) => existsSync(path));
}

/**
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn([program = "", ...args], options) {
  // Windows runs npm's commands, which are batch files, only through a shell.
  const shell = windows && which(program)?.endsWith(".cmd");
  return spawnSync(program, args, { cwd: root, shell, ...options });
}

/**
 * Runs a command in view, and says whether it succeeded.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(command, options) {
  return spawn(command, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * Runs a command in view, and stops if it fails.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`this command failed: ${command.join(" ")}`);
}

/**
 * What a command prints, or "" if it is missing or fails.
 * @param {string[]} command
 */
export function output(command) {
  const { status, stdout } = spawn(command, { stdio: ["ignore", "pipe", "ignore"] });
  return status === 0 ? `${stdout}`.trim() : "";
}
