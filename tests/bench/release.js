// Copies of the project, for comparing it with its first release.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { cargoTarget, run } from "../../scripts/lib/shell.js";

export const RELEASE = "7756012";

/** Each copy compiles into its own folder. */
export const copyEnv = () => ({ ...process.env, CARGO_TARGET_DIR: undefined });

export function copyOf(commit, folder) {
  mkdirSync(folder, { recursive: true });
  run(["sh", "-c", 'git archive "$0" | tar -x -C "$1"', commit, folder]);
  return folder;
}

/** The release's page, built on first use. */
export function releasedPage() {
  const folder = join(cargoTarget, `release-${RELEASE}`);
  if (!existsSync(join(folder, "www", "sw.js"))) {
    run([process.execPath, "scripts/build.js"], { cwd: copyOf(RELEASE, folder), env: copyEnv() });
  }
  return join(folder, "www");
}
