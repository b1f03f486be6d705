// The order of a build: the scorer first, and then each other piece as soon as its WebAssembly is ready.

import { PARTS } from "../../www/src/app/parts/list.js";
import { BUILDS, PACKAGE_BUILDS } from "./builds.js";
import { checkLinker, glueProgram, setUpPackages, setUpRust } from "./setup.js";
import { say } from "./shell.js";
import { compile, fingerprint, isBuilt, writeGlue } from "./wasm.js";

/**
 * Starts the builds that are out of date.
 * @param {string[]} names
 * @param {string[]} only if there are any, the others are compiled only if they are missing
 * @returns {Map<string, Promise<void>>} by name
 */
function startWasm(names, only) {
  setUpRust();
  const stamp = fingerprint();
  const isStale = (/** @type {string} */ name) => !isBuilt(name, only.length === 0 || only.includes(name) ? stamp : "");
  const stale = Object.entries(BUILDS).filter(([name]) => names.includes(name) && isStale(name));
  const builds = new Map();
  if (stale.length === 0) return builds;

  checkLinker();
  const generator = glueProgram();
  /** @type {Map<string | undefined, Promise<void>>} the last build of each queue */
  const queues = new Map();
  for (const [name, build] of stale) {
    // Nothing competes with the scorer for the processor.
    const before = queues.get(build.queue) ?? builds.get("lane") ?? Promise.resolve();
    const done = before.then(async () => {
      say(`compiling the ${name} build`);
      await writeGlue(name, build, { compiled: await compile(name, build), generator: await generator, stamp });
    });
    queues.set(build.queue, done);
    builds.set(name, done);
  }
  return builds;
}

// The bundlers are imported late, since set-up may have to install them.

export async function buildPackage() {
  await Promise.all([...startWasm(PACKAGE_BUILDS, []).values(), setUpPackages()]);
  await (await import("./package.js")).bundlePackage();
  say("built dist/");
}

/**
 * Builds the package and the page.
 * @param {string[]} [only] the WebAssembly builds to bring up to date; all by default
 * @returns {{ scorer: Promise<unknown>, parts: Map<string, Promise<unknown>>, whole: Promise<unknown> }}
 *   when a game can be scored, when each part of the page is there, and when all is
 */
export function buildAll(only = []) {
  const builds = startWasm(Object.keys(BUILDS), only);
  const page = setUpPackages().then(() => import("./page.js"));
  const scorer = Promise.all([page, builds.get("lane")]).then(async ([page]) => {
    await page.bundleScorer();
    return page;
  });
  const parts = new Map(
    Object.entries(PARTS).map(([name, { wasm = "" }]) => [
      name,
      Promise.all([scorer, builds.get(wasm)]).then(([page]) => page.bundlePart(name)),
    ]),
  );
  const whole = Promise.all([...builds.values(), ...parts.values()]).then(async () => {
    await (await import("./package.js")).bundlePackage();
    await (await page).finishPage();
    say("built dist/ and www/");
  });
  return { scorer: builds.size > 0 ? scorer : whole, parts, whole };
}
