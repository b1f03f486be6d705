import { useEffect, useState } from "preact/hooks";

/**
 * What a promise comes to; neither a value nor an error until it settles. It is made anew when `inputs` change.
 * @template T
 * @param {() => Promise<T> | null} make
 * @param {unknown[]} inputs
 * @returns {{ value?: T, error?: unknown, retry: () => void }}
 */
export function usePromised(make, inputs) {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState(
    /** @type {{ inputs: unknown[], value?: T, error?: unknown } | null} */ (null),
  );
  const now = [...inputs, tries];
  useEffect(() => {
    let isWanted = true;
    make()?.then(
      (value) => isWanted && setOutcome({ inputs: now, value }),
      (error) => isWanted && setOutcome({ inputs: now, error }),
    );
    return () => {
      isWanted = false;
    };
  }, now);
  const isCurrent = outcome?.inputs.every((input, index) => input === now[index]);
  return { ...(isCurrent ? outcome : {}), retry: () => setTries(tries + 1) };
}
