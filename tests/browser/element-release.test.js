// A site written against the first release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { open } from "../support/browser.js";
import { host } from "../support/host.js";

const read = (name) => readFileSync(join(root, "tests/fixtures/release-1", name), "utf8");

test("its attributes, event, form, parts and colours behave as they did", async () => {
  const page = await open(await host("<!doctype html>"));
  await page.exposeFunction("load", async () => {
    await page.addScriptTag({ url: "card.js" });
  });
  await page.exposeFunction("press", async (keys) => {
    for (const key of keys) await page.keyboard.press(key);
  });
  assert.equal(await page.evaluate(`${read("site.js")}; visit(load, press)`), read("site.txt"));
});
