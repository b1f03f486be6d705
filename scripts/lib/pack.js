// Writes WebAssembly as text that gzip does well with. `www/src/wasm/unpack.js` explains it, and reads it back.

import { BETWEEN_WORDS, FIRST_CODE, namesLocal, SHORT_CODES } from "../../www/src/wasm/unpack.js";

const BLOCK = 0x02;
const LOOP = 0x03;
const END = 0x0b;
const BR = 0x0c;
const BR_IF = 0x0d;
const GET = 0x20;
const LOAD = 0x28;
const LOAD8 = 0x2d;
const STORE = 0x36;
const VOID = 0x40;
const CONST = 0x41;
const EQZ = 0x45;

/** Common, but too short for gzip to gain by pointing back at them. */
const RUNS = [
  [GET, LOAD, 2],
  [GET, LOAD8, 0],
  [GET, CONST],
  [STORE, 2],
  [BLOCK, VOID],
  [LOOP, VOID],
  [EQZ, BR_IF, 0],
  [BR_IF, 0],
  [BR, 1, END],
];
const SINGLES = Array.from({ length: 256 }, (_, byte) => [byte]);
/** @type {number[]} */
const WORDS_GO_HERE = [];

/**
 * @param {Buffer} bytes
 * @returns {import("../../www/src/wasm/unpack.js").Packed}
 */
export function pack(bytes) {
  const used = [];
  const locals = [];
  const words = [];
  const printable = [
    ...bytes
      .toString("latin1")
      .replaceAll(BETWEEN_WORDS, "\0")
      .matchAll(/[ -~]+/g),
  ];
  const wordsAt = new Map(printable.filter(([text]) => /[a-z_]{3}/.test(text)).map((it) => [it.index, it[0]]));

  for (let at = 0; at < bytes.length; ) {
    const text = wordsAt.get(at);
    if (text) {
      used.push(WORDS_GO_HERE);
      words.push(text);
      at += text.length;
      continue;
    }
    const phrase = RUNS.find((run) => isAt(bytes, at, run)) ?? /** @type {number[]} */ (SINGLES[bytes.readUInt8(at)]);
    used.push(phrase);
    for (const byte of phrase) {
      at++;
      if (namesLocal(byte)) locals.push(bytes[at++] ?? 0);
    }
  }

  const counts = new Map();
  for (const phrase of used) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const phrases = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
  const codes = new Map(phrases.map((phrase, place) => [phrase, codeOf(place)]));
  return {
    length: bytes.length,
    locals: locals.map(codeOf).join(""),
    text: used.map((phrase) => codes.get(phrase)).join(""),
    phrases,
    words: words.join(BETWEEN_WORDS),
  };
}

/**
 * @param {Buffer} bytes
 * @param {number} at
 * @param {number[]} run
 */
function isAt(bytes, at, run) {
  for (const byte of run) {
    if (bytes[at] !== byte) return false;
    at += namesLocal(byte) ? 2 : 1;
  }
  return true;
}

/** @param {number} number */
function codeOf(number) {
  const high = Math.floor(number / SHORT_CODES);
  const digits = high === 0 ? [number] : [SHORT_CODES - 1 + high, number % SHORT_CODES];
  return String.fromCharCode(...digits.map((digit) => FIRST_CODE + digit));
}
