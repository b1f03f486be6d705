import assert from "node:assert/strict";
import { test } from "node:test";
import { pack } from "../../scripts/lib/pack.js";
import { unpack } from "../../www/src/wasm/unpack.js";

const comesBack = (bytes) => assert.deepEqual(Buffer.from(unpack(JSON.parse(JSON.stringify(pack(bytes))))), bytes);

test("every byte comes back after every other", () => {
  comesBack(Buffer.from(Array.from({ length: 2 ** 16 }, (_, pair) => [pair >> 8, pair & 255]).flat()));
});

test("instructions and words come back in any order, wherever the bytes end", () => {
  const pieces = [" \x03(\x02", " \x00A", "\x02@", "E\r\x00", " ", '"', "a spare", "~", "\n", "\xff", "\\"];
  for (const first of pieces) {
    for (const second of pieces) {
      for (const third of pieces) comesBack(Buffer.from(first + second + third, "latin1"));
    }
  }
});
