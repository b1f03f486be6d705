/**
 * What a call returns, or else what it throws, for a view that shows either.
 * @template T
 * @param {() => T} call
 * @returns {{ value: T, error?: undefined } | { value?: undefined, error: unknown }}
 */
export function attempt(call) {
  try {
    return { value: call() };
  } catch (error) {
    return { error };
  }
}
