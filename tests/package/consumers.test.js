// The tarball, as other projects use it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import webpack from "webpack";
import { open } from "../support/browser.js";
import { inProject, project, tarball, write } from "../support/consumer.js";
import { serve } from "../support/site.js";
import { scores, sees } from "../support/user.js";

const ENTRIES = {
  tenpin: "{ LuckyBowler, ScoringGame }",
  "tenpin/scorecard": "{ createScorecard }",
  "tenpin/files": "{ readGames }",
  "tenpin/stats": "{ statistics }",
};
const imports = (line) => Object.entries(ENTRIES).map(([entry, names]) => line(entry, names));
const IMPORTS = `${imports((entry, names) => `import ${names} from "${entry}";`).join("")} import "tenpin/element";`;
const USE = `const game = new ScoringGame(); game.roll(10); game.roll(5);
const figures = [game.score(), game.frames().length, createScorecard().length, typeof new LuckyBowler().next(10).pins];
const result = [...figures, statistics(readGames("Ann: 145").games).average].join();`;
const RESULT = "20,10,12,number,145";

test("every entry works on a server, through import and require", () => {
  write("server.js", `${IMPORTS} ${USE} console.log(result);`);
  const required = imports((entry, names) => `const ${names} = require("${entry}");`).join("");
  write("server.cjs", `${required} require("tenpin/element"); ${USE} console.log(result);`);
  assert.deepEqual([inProject("node", "server.js"), inProject("node", "server.cjs")], [RESULT, RESULT]);
});

test("TypeScript knows each type exactly", () => {
  const source = `${IMPORTS} ${USE}
    const total: number | null | undefined = game.frames()[0]?.total;
    const value: string = document.createElement("tenpin-scorecard").value;
    // @ts-expect-error
    game.roll("7");
    // @ts-expect-error
    new ScoringGame({ rules: "candlepin" });
    // @ts-expect-error
    const average: number = statistics([]).average;`;
  for (const name of ["typed.mts", "typed.cts"]) write(name, source);
  const check = (...options) => inProject("tsc", "--strict", "--noEmit", "--lib", "es2022,dom", ...options);
  assert.equal(check("--module", "nodenext", "typed.mts", "typed.cts"), "");
  assert.equal(check("--module", "preserve", "typed.mts"), "");
});

test("publint and are-the-types-wrong find nothing", () => {
  assert.match(inProject("publint", "run", "--strict", tarball), /All good/);
  assert.match(inProject("attw", tarball), /No problems found/);
});

const BODY = '<tenpin-scorecard value="X 5"></tenpin-scorecard>';
const BUNDLERS = {
  async vite(folder) {
    write("index.html", `${BODY}<script type="module" src="./main.js"></script>`);
    await vite.build({ root: project, base: "./", logLevel: "error", build: { outDir: folder } });
  },
  async webpack(folder) {
    const options = {
      mode: "production",
      context: project,
      entry: "./main.js",
      output: { path: join(project, folder) },
    };
    const stats = await new Promise((resolve) => webpack(options, (_, stats) => resolve(stats)));
    assert.deepEqual(stats.toJson().errors, []);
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
