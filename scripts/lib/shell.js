// Running other programs from the project's root.

import { spawn as spawnAsync, spawnSync } from "node:child_process";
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

/** Windows runs npm's commands, which are batch files, only through a shell. @param {string} program */
const defaultsFor = (program) => ({ cwd: root, shell: Boolean(windows && which(program)?.endsWith(".cmd")) });

/**
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn([program = "", ...args], options) {
  return spawnSync(program, args, { ...defaultsFor(program), ...options });
}

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill();
});

/**
 * Runs a command beside other work, and keeps what it prints, so that two commands' lines do not mix.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<{ ok: boolean, stdout: string, printed: string }>} `printed` has standard error too
 */
export function launch([program = "", ...args], options) {
  const child = spawnAsync(program, args, { ...defaultsFor(program), stdio: ["ignore", "pipe", "pipe"], ...options });
  running.add(child);
  let [stdout, printed] = ["", ""];
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    stdout += text;
    printed += text;
  });
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  child.on("error", (error) => {
    printed += `${error.message}
`;
  });
  return new Promise((resolve) => {
    child.on("close", (status) => {
      running.delete(child);
      resolve({ ok: status === 0, stdout, printed });
    });
  });
}

/**
 * The same, but if it fails, shows what it printed.
 * @param {Parameters<typeof launch>} what
 */
export async function tryQuietly(...what) {
  const result = await launch(...what);
  if (!result.ok) console.error(result.printed);
  return result;
}

/**
 * The same, but if it fails, stops too.
 * @param {Parameters<typeof launch>} what
 */
export async function runQuietly(...what) {
  const { ok, stdout } = await tryQuietly(...what);
  return ok ? stdout : fail(`this command failed: ${what[0].join(" ")}`);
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
