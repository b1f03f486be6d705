// What the first `npm start` costs: a build of the last commit, with no tools and nothing compiled.

import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { toolFolders } from "../../scripts/lib/setup.js";
import { root, run } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../support/site.js";
import { report } from "./figures.js";

export async function benchStart() {
  const [project, cache] = [join(scratchFolder(), "project"), scratchFolder()];
  run(["git", "clone", "--quiet", root, project]);
  const folders = process.env.PATH.split(delimiter).filter((part) => !toolFolders.includes(part));
  const env = { ...process.env, PATH: folders.join(delimiter), CARGO_TARGET_DIR: undefined, TENPIN_CACHE: cache };
  const start = Date.now();
  const seconds = () => Math.round((Date.now() - start) / 1000);
  const server = spawn(process.execPath, ["scripts/start.js"], { cwd: project, env: { ...env, PORT: "0" } });
  let scoring;
  server.stdout.once("data", () => {
    scoring = seconds();
  });
  for await (const line of createInterface(server.stderr)) if (line.includes("built dist/ and www/")) break;
  server.kill();
  report("the first npm start, to a ball", `${scoring} s of ${seconds()} s`, "at most half", scoring <= seconds() / 2);
}
