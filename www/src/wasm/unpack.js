// The wasm travels inside the script, because `file://` forbids fetching it and bundlers lose a separate file.
// Base64 would hide its repetitions from gzip, so it is written as printable codes instead: one character for a small
// number, two for the rest. The numbers of local variables, which differ between stretches of code that are otherwise
// alike, travel apart. So do messages and names, which stay readable so that gzip finds them again in the script.

export const FIRST_CODE = 35;
export const SHORT_CODES = 90;
/** Not a line's end, which a minifier would write as one, for an editor to trim the spaces before it. */
export const BETWEEN_WORDS = "~";

/**
 * @typedef {object} Packed
 * @property {number} length in bytes
 * @property {number[][]} phrases each byte and a few runs of bytes, from commonest to rarest; the empty one
 *   stands for the next of `words`
 * @property {string} text the codes of the phrases' places in that list
 * @property {string} locals the codes of the bytes that follow one which `namesLocal`
 * @property {string} words
 */

/** Whether it is `local.get`, `local.set` or `local.tee`. @param {number} byte */
export const namesLocal = (byte) => byte >= 0x20 && byte <= 0x22;

/** @param {Packed} packed */
export function unpack({ length, phrases, text, locals, words }) {
  const bytes = new Uint8Array(length);
  const [nextPhrase, nextLocal] = [numbersOf(text), numbersOf(locals)];
  const texts = words.split(BETWEEN_WORDS).reverse();
  for (let at = 0; at < length; ) {
    const phrase = /** @type {number[]} */ (phrases[nextPhrase()]);
    if (phrase.length === 0) for (const letter of texts.pop() ?? "") bytes[at++] = letter.charCodeAt(0);
    // An iterator is slow in code that runs only once.
    for (let index = 0; index < phrase.length; index++) {
      const byte = /** @type {number} */ (phrase[index]);
      bytes[at++] = byte;
      if (namesLocal(byte)) bytes[at++] = nextLocal();
    }
  }
  return bytes;
}

/** @param {string} codes */
function numbersOf(codes) {
  let at = 0;
  return () => {
    const first = codes.charCodeAt(at++) - FIRST_CODE;
    return first < SHORT_CODES ? first : (first - SHORT_CODES + 1) * SHORT_CODES + codes.charCodeAt(at++) - FIRST_CODE;
  };
}
