// @ts-check
// Small notes in `localStorage`, which a browser may block or have no room in.

/**
 * Gives null where storage cannot be used, or holds something that `use` cannot read.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
