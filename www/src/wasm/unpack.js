// The wasm travels inside the script, because `file://` forbids fetching it and bundlers lose a separate file.
// Base64 would hide its repetitions from gzip, so each byte has its own printable code instead:
// one character for the commonest, two for the rest.

export const FIRST_CODE = 35;
export const SHORT_RANKS = 90;

/** @typedef {{ order: number[], text: string }} Packed the bytes from commonest to rarest, and their codes */

/** @param {Packed} packed */
export function unpack({ order, text }) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; ) {
    let rank = text.charCodeAt(index++) - FIRST_CODE;
    if (rank >= SHORT_RANKS) rank = (rank - SHORT_RANKS + 1) * SHORT_RANKS + text.charCodeAt(index++) - FIRST_CODE;
    bytes[length++] = /** @type {number} */ (order[rank]);
  }
  return bytes.subarray(0, length);
}
