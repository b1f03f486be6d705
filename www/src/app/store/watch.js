// How a view watches the store.

import { useEffect, useState } from "preact/hooks";

/**
 * What `read` gives, read again whenever any tab changes storage. The last value stays if a later read fails.
 * @template T
 * @param {import("./store.js").Store} store
 * @param {() => Promise<T>} read
 * @returns {{ value?: T, error?: unknown }} neither while the first read is under way
 */
export function useStored(store, read) {
  const [outcome, setOutcome] = useState(/** @type {{ value?: T, error?: unknown }} */ ({}));
  useEffect(() => {
    const look = () =>
      read().then(
        (value) => setOutcome((was) => (was.value === value && !was.error ? was : { value })),
        (error) => setOutcome((was) => ({ ...was, error })),
      );
    return store.news.subscribe(look);
  }, [store]);
  return outcome;
}
