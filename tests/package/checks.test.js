// How `npm test` counts.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { countsOf, summary } from "../../scripts/lib/checks.js";
import { launch } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../support/site.js";

test("Node's tests are counted from what they print", async () => {
  const path = join(scratchFolder(), "three.mjs");
  writeFileSync(
    path,
    `import { test } from "node:test";
    test("a", () => {}); test("b", () => {}); test("c", () => missing()); test("d", { skip: true });`,
  );
  const outcome = await launch([process.execPath, "--test-reporter=spec", path], { env: { FORCE_COLOR: "1" } });
  assert.deepEqual(countsOf(outcome), { passed: 2, failed: 1, skipped: 1 });
});

test("Rust's are added up, and a command that fails after its tests have passed has failed", () => {
  const printed = "test result: ok. 12 passed; 0 failed; 1 ignored\ntest result: ok. 30 passed; 0 failed; 0 ignored\n";
  assert.deepEqual(countsOf({ ok: true, printed }), { passed: 42, failed: 0, skipped: 1 });
  assert.deepEqual(countsOf({ ok: false, printed }), { passed: 42, failed: 1, skipped: 1 });
});

test("the summary has each group's count and time, what failed, and last the totals", () => {
  const result = (group, name, ok, start, end) => ({
    ...countsOf({ ok, printed: "" }),
    check: { group, name },
    start,
    end,
  });
  const lines = summary([
    result("lint", "a", true, 0, 2000),
    result("lint", "b", false, 2000, 5000),
    result("wasm", "c", true, 0, 1000),
  ]);
  assert.match(
    lines,
    /^lint +5 s +1 passed, 1 failed\nwasm +1 s +1 passed, 0 failed\n.*\nFAILED: b\n2 passed, 1 failed$/,
  );
});
