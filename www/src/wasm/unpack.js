// The wasm travels inside the script, because `file://` forbids fetching it and bundlers lose a separate file.
// Base64 would hide its repetitions from gzip, so each byte has its own printable code instead:
// one character for the commonest, two for the rest. The numbers of local variables, which differ between
// stretches of code that are otherwise alike, travel apart.

export const FIRST_CODE = 35;
export const SHORT_RANKS = 90;

/**
 * @typedef {object} Packed
 * @property {number[]} order the bytes from commonest to rarest
 * @property {string} text the codes of most of them
 * @property {string} locals the codes of those that follow a byte which `namesLocal`
 */

/** Whether it is `local.get`, `local.set` or `local.tee`. @param {number} byte */
export const namesLocal = (byte) => byte >= 0x20 && byte <= 0x22;

/** @param {Packed} packed */
export function unpack({ order, text, locals }) {
  const codes = text + locals;
  const bytes = new Uint8Array(codes.length);
  const cursors = Int32Array.of(0, text.length);
  /** @param {number} stream */
  const next = (stream) => codes.charCodeAt(/** @type {number} */ (cursors[stream])++) - FIRST_CODE;
  let length = 0;
  for (let stream = 0; cursors[stream] !== (stream ? codes.length : text.length); ) {
    let rank = next(stream);
    if (rank >= SHORT_RANKS) rank = (rank - SHORT_RANKS + 1) * SHORT_RANKS + next(stream);
    const byte = /** @type {number} */ (order[rank]);
    bytes[length++] = byte;
    stream = Number(!stream && namesLocal(byte));
  }
  return bytes.subarray(0, length);
}
