// Asks the browser not to clear what is stored.

import { signal } from "@preact/signals";
import { onChange } from "../../ui/changes.js";

/** Whether the browser promises not to clear the page's storage; null until it has answered. */
export const isStorageKept = signal(/** @type {boolean | null} */ (null));

/**
 * Asks once something has been stored.
 * @param {import("./store.js").Store} store
 */
export function keepStorage(store) {
  const stop = onChange(
    () => store.news.value,
    async ({ isElsewhere }) => {
      if (isElsewhere) return;
      stop();
      isStorageKept.value = (await navigator.storage?.persist?.().catch(() => false)) ?? null;
    },
  );
}
