// Downloads that are shared, and that whoever needs them next tries again if they fail.

/**
 * Keeps the promise of `load` once it is fulfilled. A browser never fetches a failed module twice, so each further
 * attempt gets a query to put after its addresses.
 * @template T
 * @param {(query: string) => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function untilLoaded(load) {
  let failures = 0;
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load(failures ? `?attempt=${failures}` : "").catch((error) => {
      failures++;
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
