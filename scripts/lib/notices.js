// The licences of other people's work, which must travel with the bundles that hold it.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, root } from "./shell.js";

/**
 * @typedef {object} Work a crate, an npm package or a library
 * @property {string} name with its version
 * @property {string} licence as an SPDX expression
 * @property {string} credit who made it, and where it is
 * @property {string[]} texts its licences and notices, in full
 */

const NOTICE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const STANDARD_TEXTS = join(root, "scripts", "licences");
const RULE = `\n\n${"=".repeat(80)}\n`;

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8");
const { version } = JSON.parse(read(root, "package.json"));

/** For a script that is copied by itself. */
export const BANNER = `/*! tenpin ${version}, MIT licence. For the work of others that it holds, see tenpin's NOTICES.txt. */`;

/** @type {Work} no manifest lists it, and every WebAssembly build holds it */
const RUST = {
  name: "Rust's standard library, with compiler-builtins, dlmalloc and hashbrown",
  licence: "(MIT OR Apache-2.0) AND Unicode-3.0",
  credit: "The Rust Project Developers, Alex Crichton, Amanieu d'Antras, Unicode, Inc., https://www.rust-lang.org",
  texts: standardTexts("MIT Apache-2.0 Unicode-3.0"),
};

/** @param {string} licence */
function standardTexts(licence) {
  const paths = licence.split(/[^\w.-]+/).map((name) => join(STANDARD_TEXTS, `${name}.txt`));
  return paths.filter(existsSync).map((path) => read(path));
}

/**
 * Some crates, Rapier among them, name a licence and are published without its text.
 * @param {string} folder
 * @param {Omit<Work, "texts">} about
 * @returns {Work}
 */
function workIn(folder, about) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && NOTICE_FILE.test(it.name));
  const texts = files.length > 0 ? files.map(({ name }) => read(folder, name)) : standardTexts(about.licence);
  if (texts.length === 0)
    fail(`${about.name} has no licence file; put the text of "${about.licence}" in scripts/licences`);
  return { ...about, texts };
}

/** @param {string} manifest the path of a Cargo.toml, in the regular form that a registry gives it */
export function crateAt(manifest) {
  const toml = read(manifest);
  /** @param {string} key */
  const field = (key) => toml.match(new RegExp(`^${key} = (".*"|\\[[^\\]]*)`, "m"))?.[1]?.match(/"[^"]*"/g) ?? [];
  /** @param {...string} keys */
  const fields = (...keys) => keys.flatMap(field).map((quoted) => quoted.slice(1, -1).replace(/ *<.*>/, ""));
  return workIn(dirname(manifest), {
    name: fields("name", "version").join(" "),
    licence: fields("license").join(),
    credit: fields("authors", "repository").join(", "),
  });
}

/** @param {string} folder */
function npmPackageIn(folder) {
  const { name, version, license = "", homepage = "" } = JSON.parse(read(folder, "package.json"));
  return workIn(folder, { name: `${name} ${version}`, licence: license, credit: homepage });
}

/**
 * @param {string} source a file that went into a bundle, as esbuild names it
 * @returns {Work[]}
 */
function worksIn(source) {
  const npmFolder = source.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
  if (npmFolder) return [npmPackageIn(join(root, npmFolder))];
  if (!/target\/glue\/[^/]+\/packed/.test(source)) return [];
  return [RUST, ...JSON.parse(read(root, dirname(source), "crates.json"))];
}

/**
 * Writes NOTICES.txt: tenpin's own licence, a list of the rest, and each of their texts once.
 * @param {string} folder
 * @param {string[]} sources all that went into the folder's bundles
 */
export function writeNotices(folder, sources) {
  const byName = new Map(sources.flatMap(worksIn).map((work) => [work.name, work]));
  const works = [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
  /** @type {Map<string, { text: string, names: string[] }>} by the text, whatever its layout */
  const texts = new Map();
  for (const work of works) {
    for (const text of work.texts) {
      const words = text.replace(/\s+/g, "");
      texts.set(words, { text, names: [...(texts.get(words)?.names ?? []), work.name] });
    }
  }
  const list = works.map(({ name, licence, credit }) => `${name}: ${licence}\n  ${credit}`);
  const sections = [
    `tenpin ${version}\n\n${read(root, "LICENSE")}`,
    `These files also hold the work below. The texts of its licences follow.\n\n${list.join("\n")}`,
    ...Array.from(texts.values(), ({ text, names }) => `For ${names.join("; ")}\n\n${text}`),
  ];
  const notices = sections.map((section) => section.trimEnd()).join(RULE);
  writeFileSync(join(folder, "NOTICES.txt"), `${notices.replace(/[ \t\r]+$/gm, "")}\n`);
}
