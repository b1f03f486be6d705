// Runs the examples in the README and the docs.
//
// In a `js` or `html` block, `expression; // value` is a claim. A `console` block is a transcript of commands.
// A block with a name after it is a file: for the examples on its page, or for frameworks.test.js, which runs it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { open } from "../support/browser.js";
import { inProject, installCommand, project, replay, write } from "../support/consumer.js";
import { blocksOf, pages } from "../support/docs.js";
import { serve } from "../support/site.js";
import { scores } from "../support/user.js";

const CLAIM = /^( *)(.+); \/\/ (.+)$/gm;

installCommand();

const RUNNERS = {
  js(code) {
    const claims = code.replace(CLAIM, "$1assert.deepEqual($2, $3);");
    assert.notEqual(claims, code, "an example should show a result");
    write("example.js", `import assert from "node:assert/strict";\n${claims}`);
    inProject("node", "example.js");
  },
  console: replay,
  async html(markup) {
    write("tenpin-element.js", readFileSync(join(project, "node_modules/tenpin/dist/tenpin-element.js")));
    const script = markup.includes("<script src") ? "" : '<script src="tenpin-element.js"></script>';
    const body = markup.replace(CLAIM, "$1claims.push([$2, $3]);");
    write("index.html", `<!doctype html><meta charset="utf-8"><script>claims = []</script>${script}${body}`);
    const page = await open((await serve(project)).url);
    assert.ok((await scores(page)).length > 0);
    const claims = await page.evaluate("claims");
    assert.equal(claims.length, markup.match(CLAIM)?.length ?? 0);
    for (const [actual, expected] of claims) assert.deepEqual(actual, expected);
  },
};

for (const [page, text] of Object.entries(pages)) {
  const blocks = blocksOf(text);
  if (!blocks.some(({ language }) => language in RUNNERS)) continue;
  test(`the examples in ${page}`, async () => {
    for (const { language, name, code } of blocks) {
      if (name) write(name, code);
      else await RUNNERS[language]?.(code);
    }
  });
}

test("every link leads to a file", () => {
  for (const [page, text] of Object.entries(pages)) {
    for (const [, path] of text.matchAll(/\]\((?!https:)([^)#]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), path)), `${page}: ${path}`);
    }
  }
});
