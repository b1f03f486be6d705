import { unpack } from "./unpack.js";

/**
 * Starts a WebAssembly build at once, so that nobody has to await it.
 * @param {(source: { module: BufferSource }) => unknown} initSync
 * @param {import("./unpack.js").Packed} packed
 */
export function start(initSync, packed) {
  const failure = tryToStart(initSync, packed);
  if (failure) throw failure;
}

/**
 * The same, for a caller that shows the failure itself.
 * @param {(source: { module: BufferSource }) => unknown} initSync
 * @param {import("./unpack.js").Packed} packed
 * @returns {Error | null} why it could not start
 */
export function tryToStart(initSync, packed) {
  try {
    initSync({ module: unpack(packed) });
    return null;
  } catch (cause) {
    const hint = globalThis.navigator?.userAgent?.startsWith("Cloudflare")
      ? "On Cloudflare it needs a recent compatibility date."
      : "It needs a current browser, and 'wasm-unsafe-eval' in the script-src of any content security policy.";
    return new Error(`tenpin could not start WebAssembly. ${hint}`, { cause });
  }
}
