// The package's glue is bundled with this in place of FinalizationRegistry.

/**
 * Registers an object only when the next one is made, and so never one that is freed before then. The engine keeps a
 * record of each registration until a full collection, which for a million freed games is 60 MB.
 */
class LateRegistry {
  #registry;
  /** @type {[object: object, pointer: number, token: object] | null} */
  #newest = null;

  /** @param {(pointer: number) => void} free */
  constructor(free) {
    // Some edge runtimes have none.
    this.#registry = globalThis.FinalizationRegistry ? new globalThis.FinalizationRegistry(free) : null;
  }

  /** @param {[object: object, pointer: number, token: object]} registration */
  register(...registration) {
    if (this.#newest) this.#registry?.register(...this.#newest);
    this.#newest = registration;
  }

  /** @param {object} token */
  unregister(token) {
    if (token === this.#newest?.[2]) this.#newest = null;
    else this.#registry?.unregister(token);
  }
}

export { LateRegistry as FinalizationRegistry };
