// The crate as a wasm-pack user meets it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runQuietly } from "../../scripts/lib/shell.js";
import { inProject, project, typeCheck, write } from "../support/consumer.js";
import { GAME } from "../support/games.js";

test("a plain `wasm-pack build` gives a class that scores, with types of its own", async () => {
  await runQuietly(["wasm-pack", "build", "--out-dir", join(project, "pkg")]);
  // Packed and unpacked, so that it has only the files that wasm-pack lists.
  const tarball = inProject("npm", "pack", "--silent", "--pack-destination", "pkg", "./pkg");
  inProject("tar", "-xzf", join("pkg", tarball), "-C", "pkg");
  const program = `import { ScoringGame } from "./pkg/package/tenpin.js";
    const game = ScoringGame.parse("${GAME.slice(0, -1)}");
    game.roll(1);
    console.log([game.score(), game.frames()[1].total].join());`;
  write("packed.js", program);
  assert.equal(inProject("node", "--experimental-wasm-modules", "packed.js"), "167,39");

  write("packed.ts", `${program}\n// @ts-expect-error\ngame.frames()[0].pins;`);
  typeCheck("--lib", "esnext,dom", "--module", "nodenext", "packed.ts");
});
