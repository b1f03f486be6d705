// Runs the examples in the README and the docs.
//
// In a `js` block, `expression; // value` is a claim. A `console` block is a transcript of commands.
// A `text` block with a name after it is a file for the examples on its page.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { cargoTarget, root, run } from "../../scripts/lib/shell.js";
import { open } from "../support/browser.js";
import { inProject, project, write } from "../support/consumer.js";
import { serve } from "../support/site.js";
import { scores } from "../support/user.js";

run(["cargo", "build", "--quiet", "--locked"]);
process.env.PATH = join(cargoTarget, "debug") + delimiter + process.env.PATH;

const RUNNERS = {
  js(code) {
    const claims = code.replace(/^( *)(.+); \/\/ (.+)$/gm, "$1assert.deepEqual($2, $3);");
    assert.notEqual(claims, code, "an example should show a result");
    write("example.js", `import assert from "node:assert/strict";\n${claims}`);
    inProject("node", "example.js");
  },
  console(transcript) {
    for (const exchange of transcript.split(/^\$ /m).slice(1)) {
      const [command, ...printed] = exchange.split("\n");
      const output = inProject("sh", "-c", `(${command}) 2>&1 || true`);
      assert.equal(output.replace(/\r|\ufeff| +$/gm, ""), printed.join("\n").trim());
    }
  },
  async html(markup) {
    write("tenpin-element.js", readFileSync(join(project, "node_modules/tenpin/dist/tenpin-element.js")));
    const script = markup.includes("<script src") ? "" : '<script src="tenpin-element.js"></script>';
    write("index.html", `<!doctype html><meta charset="utf-8">${script}${markup}`);
    assert.ok((await scores(await open((await serve(project)).url))).length > 0);
  },
};

const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith(".md"))
  .map((page) => [page, readFileSync(join(root, page), "utf8")]);

for (const [page, text] of pages) {
  const blocks = [...text.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)];
  if (!blocks.some(([, language]) => language in RUNNERS)) continue;
  test(`the examples in ${page}`, async () => {
    for (const [, language, name, code] of blocks) {
      if (name) write(name, code);
      await RUNNERS[language]?.(code);
    }
  });
}

test("every link leads to a file", () => {
  for (const [page, text] of pages) {
    for (const [, path] of text.matchAll(/\]\((?!https:)([^)#]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), path)), `${page}: ${path}`);
    }
  }
});
