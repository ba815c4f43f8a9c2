import type { IDBPTransaction } from 'idb';
import { withDatabase } from '../../platform/database';

const LAYOUT = {
  name: 'flaming-datum',
  storesByVersion: [
    ['settings', 'career', 'saves', 'replays', 'faults'],
    ['pieces', 'set-aside'],
  ],
} as const;

export type StoreName = (typeof LAYOUT.storesByVersion)[number][number];
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

const REASONS: Readonly<Record<string, string>> = {
  QuotaExceededError: "this browser's storage is full.",
  TimeoutError: "this browser's storage is not answering.",
  VersionError:
    "a newer version of the game has upgraded this browser's storage. Reload to get it.",
};

/** Storage has failed. The message says why, in words for the player. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    const reason = cause instanceof DOMException ? REASONS[cause.name] : undefined;
    super(reason ?? 'this browser is not letting the game use its storage.', { cause });
  }
}

/** All of the work is stored, or none of it. It may wait on nothing but the transaction. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  stores: StoreName[],
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    return await withDatabase(LAYOUT, async (database) => {
      const transaction = database.transaction<string[], Mode>(stores, mode);
      const working = work(transaction);
      // A failed request aborts the transaction by itself, but an error that is thrown does not.
      working.catch(() => transaction.abort()).catch(() => undefined);
      const [result] = await Promise.all([working, transaction.done]);
      return result;
    });
  } catch (cause) {
    throw new StorageError(cause);
  }
}
