// Which folders may name which, as docs/architecture.md describes.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { test } from "node:test";
import { output, root } from "../../scripts/lib/shell.js";

/** Each may use those before it. */
const LAYERS = ["wasm", "package", "ui", "card", "element", "app"];
/** The folders of `app` that are no view; each may use those before it. The shell, its parts and its styles may use any view. */
const SHARED = ["store", "archive", "cards", "forms", "terms", "notices", "reading", "merge", "sending", "offline"];
const SHELL = ["", "parts", "styles"];

function filesIn(folder) {
  const names = readdirSync(join(root, folder), { recursive: true }).filter((name) => /\.\w+$/.test(name));
  return names.map((name) => `${folder}/${name.replaceAll(sep, "/")}`);
}

const read = (path) => readFileSync(join(root, path), "utf8");

/** A type that a comment names is no import: the page and the parts that it loads must agree on theirs. */
const imports = filesIn("www/src")
  .filter((path) => /\.jsx?$/.test(path))
  .flatMap((from) =>
    Array.from(read(from).matchAll(/^(?:import|export|\}) [^"\n]*"(\.[^"]+)";/gm), ([, path]) => ({
      from,
      to: posix.join(posix.dirname(from), path),
    })),
  );

const layerOf = (path) => LAYERS.indexOf(path.split("/")[2]);
const appFolderOf = (path) => (path.startsWith("www/src/app/") ? (path.split("/").slice(3, -1).at(0) ?? "") : null);

test("all the page's and the package's JavaScript is in a layer", () => {
  const scripts = output(["git", "ls-files", "src", "www"]).match(/^.*\.(jsx?|ts)$/gm);
  assert.deepEqual(
    scripts.filter((path) => !path.startsWith("www/src/") || layerOf(path) < 0),
    ["src/wasm/frames.js"],
  );
});

test("a layer uses only those before it", () => {
  assert.ok(imports.length > 100);
  assert.deepEqual(
    imports.filter(({ from, to }) => to.startsWith("www/") && layerOf(to) > layerOf(from)),
    [],
  );
});

test("only the shell uses a view", () => {
  const crossings = imports.filter(({ from, to }) => {
    const [user, used] = [appFolderOf(from), appFolderOf(to)];
    return used !== null && user !== used && !SHELL.includes(user) && ![...SHARED, "parts"].includes(used);
  });
  assert.deepEqual(crossings, []);
});

test("the store uses nothing else of the page: no view, and no loader", () => {
  const reaching = imports.filter(
    ({ from, to }) => appFolderOf(from) === "store" && (appFolderOf(to) ?? "store") !== "store",
  );
  assert.deepEqual(reaching, []);
});

test("the shared folders of the page never use each other in a circle", () => {
  const backwards = imports.filter(({ from, to }) => {
    const [user, used] = [from, to].map((path) => SHARED.indexOf(appFolderOf(path)));
    return user >= 0 && used > user;
  });
  assert.deepEqual(backwards, []);
});

test("every folder of the page has its job in docs/architecture.md", () => {
  const folders = new Set(filesIn("www/src/app").map(appFolderOf).filter(Boolean));
  const described = read("docs/architecture.md");
  assert.deepEqual(
    [...folders].filter((name) => !described.includes(`\`${name}/\``)),
    [],
  );
  assert.deepEqual(
    ["common", "transfer", "utils", "misc"].filter((name) => folders.has(name)),
    [],
  );
});

test("only www/src/wasm names a generated file, and only src/wasm a build", () => {
  const naming = (folder, pattern) =>
    filesIn(folder).filter((path) => !path.startsWith(`${folder}/wasm/`) && pattern.test(read(path)));
  assert.deepEqual([...naming("www/src", /\/target\//), ...naming("src", /"js-\w+"|\bwww\//)], []);
});

test("without its default features, the crate has no dependency on any target", () => {
  const options = ["--no-default-features", "--edges", "normal", "--target", "all", "--prefix", "none"];
  assert.match(output(["cargo", "tree", "--locked", ...options]), /^tenpin [^\n]*$/);
});
