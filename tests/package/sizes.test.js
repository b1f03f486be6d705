import assert from "node:assert/strict";
import { test } from "node:test";
import { sizes } from "../support/sizes.js";

for (const { name, bytes, budget } of sizes()) {
  test(`${name} is within ${budget / 1000} KB`, () => assert.ok(bytes <= budget, `${bytes} bytes`));
}
