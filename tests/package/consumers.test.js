// The tarball, as other projects use it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as vite from "vite";
import webpack from "webpack";
import { open } from "../support/browser.js";
import { inProject, project, tarball, write } from "../support/consumer.js";
import { serve } from "../support/site.js";
import { scores, sees } from "../support/user.js";

const ENTRIES = {
  tenpin: "{ LuckyBowler, ScoringGame }",
  "tenpin/scorecard": "{ createScorecard }",
  "tenpin/lane": "{ Lane }",
  "tenpin/svg": "{ toSvg }",
  "tenpin/html": "{ toHtml }",
  "tenpin/files": "{ readGames }",
  "tenpin/stats": "{ statistics }",
  "tenpin/league": "{ schedule }",
};
const imports = (line) => Object.entries(ENTRIES).map(([entry, names]) => line(entry, names));
const IMPORTS = `${imports((entry, names) => `import ${names} from "${entry}";`).join("")} import "tenpin/element";`;
const USE = `const game = new ScoringGame(); game.roll(10); game.roll(5);
const figures = [game.score(), game.frames().length, createScorecard().length, typeof new LuckyBowler().next(10).pins];
const picture = toSvg(Lane.parse("X 5").state()) + toHtml({ value: "X X" });
const result = [...figures, />20<.*<tenpin-scorecard/s.test(picture), statistics(readGames("Ann: 145").games).average, schedule(["Reds"], 1)].join();`;
const RESULT = "20,10,12,number,true,145,Reds";

test("every entry works on a server, through import and require", () => {
  write("server.js", `${IMPORTS} ${USE} console.log(result);`);
  const required = imports((entry, names) => `const ${names} = require("${entry}");`).join("");
  write("server.cjs", `${required} require("tenpin/element"); ${USE} console.log(result);`);
  assert.deepEqual([inProject("node", "server.js"), inProject("node", "server.cjs")], [RESULT, RESULT]);
});

test("publint and are-the-types-wrong find nothing", () => {
  assert.match(inProject("publint", "run", "--strict", tarball), /All good/);
  assert.match(inProject("attw", tarball, "--exclude-entrypoints", "custom-elements.json"), /No problems found/);
});

async function runWebpack(entry, folder) {
  const options = { mode: "production", context: project, entry, output: { path: join(project, folder) } };
  const stats = await new Promise((resolve) => webpack(options, (_, stats) => resolve(stats)));
  assert.deepEqual(stats.toJson().errors, []);
}

test("webpack keeps each entry's check that WebAssembly started", async () => {
  const names = Object.entries(ENTRIES).map(([entry, names], index) => {
    write(`alone-${index}.js`, `import ${names} from "${entry}"; globalThis.used = ${names};`);
    return `alone-${index}`;
  });
  await runWebpack(Object.fromEntries(names.map((name) => [name, `./${name}.js`])), "alone");
  for (const name of names) {
    const bundle = readFileSync(join(project, "alone", `${name}.js`), "utf8");
    const run = (wasm, navigator) =>
      runInNewContext(bundle, { TextDecoder, TextEncoder, navigator }, { contextCodeGeneration: { wasm } });
    run(true);
    assert.throws(() => run(false), /could not start WebAssembly.*security policy/, name);
    assert.throws(() => run(false, { userAgent: "Cloudflare-Workers" }), /WebAssembly. On Cloudflare.*date.$/, name);
  }
});

const BODY = '<tenpin-scorecard value="X 5"></tenpin-scorecard>';
const BUNDLERS = {
  async vite(folder) {
    write("index.html", `${BODY}<script type="module" src="./main.js"></script>`);
    await vite.build({ root: project, base: "./", logLevel: "error", build: { outDir: folder } });
  },
  async webpack(folder) {
    await runWebpack("./main.js", folder);
    write(`${folder}/index.html`, `<meta charset="utf-8">${BODY}<script src="main.js"></script>`);
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name} needs no configuration, for a page or a Web Worker`, async () => {
    write("worker.js", `${IMPORTS} ${USE} postMessage(result);`);
    write(
      "main.js",
      `${IMPORTS} ${USE} const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => document.body.append(result + " and " + data);`,
    );
    await bundle(name);
    const page = await open((await serve(join(project, name))).url);
    await sees(page, `${RESULT} and ${RESULT}`);
    assert.deepEqual(await scores(page), ["20"]);
  });
}
