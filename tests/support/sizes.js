// What users download, minified and gzipped, in bytes.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { toHtml } from "tenpin/html";
import { root } from "../../scripts/lib/shell.js";
import { PARTS } from "../../www/src/app/parts/list.js";
import { makeGames } from "./games.js";

const gzipped = (contents) => gzipSync(contents, { level: 9 }).length;
const ofFiles = (paths) => paths.reduce((sum, path) => sum + gzipped(readFileSync(join(root, path))), 0);

/** The browser tests check that the page asks for no others before the first ball. */
export const PAGE_FILES = [
  "index.html",
  "build/page.css",
  "build/page.js",
  "icon.svg",
  "manifest.webmanifest",
  "icon-192.png",
  "sw.js",
];

function ofImport(name, entry) {
  const stdin = { contents: `export { ${name} } from "${entry}";`, resolveDir: root };
  return gzipped(buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].contents);
}

function ofResultsPage() {
  const lines = makeGames(80).map(({ notation }, index) => `Bowler ${index}: ${notation}`);
  const cards = Array.from({ length: 40 }, () => toHtml({ value: lines.splice(0, 2).join("\n") }));
  return gzipped(cards.join(""));
}

/** With all that the service worker then fetches for use offline. */
export function firstVisit() {
  const built = readdirSync(join(root, "www", "build")).filter((name) => !PARTS[name.replace(".js", "")]?.onDemand);
  const files = new Set([...PAGE_FILES, "icon-512.png", "embed.html", ...built.map((name) => `build/${name}`)]);
  return ofFiles([...files].map((file) => `www/${file}`));
}

export function sizes() {
  return [
    { name: "import { ScoringGame }", bytes: ofImport("ScoringGame", "tenpin"), budget: 32_000 },
    { name: "tenpin-element.js", bytes: ofFiles(["dist/tenpin-element.js"]), budget: 86_000 },
    { name: "40 two-bowler cards from toHtml", bytes: ofResultsPage(), budget: 40_000 },
    { name: "tenpin/stats", bytes: ofImport("statistics, handicap", "tenpin/stats"), budget: 40_000 },
    { name: "tenpin/league", bytes: ofImport("standings, schedule, toHtml", "tenpin/league"), budget: 80_000 },
    { name: "tenpin/files", bytes: ofImport("readGames, writeCsv", "tenpin/files"), budget: 600_000 },
    {
      name: "the page, before the first ball",
      bytes: ofFiles(PAGE_FILES.map((file) => `www/${file}`)),
      budget: 122_000,
    },
    { name: "the game of skill", bytes: ofFiles(["www/build/skill.js"]), budget: 650_000 },
  ];
}
