/** `localStorage`, which a browser may refuse or find full. Then there is no result, and play goes on. */
export function withWebStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}
