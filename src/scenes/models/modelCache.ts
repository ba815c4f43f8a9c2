import type { IDBPDatabase } from 'idb';
import { withDatabase, type DatabaseLayout } from '../../platform/database';

/** It holds bytes and never Blobs, which Safari's private windows cannot store. */
const STORE = 'models';
const LAYOUT: DatabaseLayout = { name: 'flaming-datum-models', storesByVersion: [[STORE]] };

/** The cache only saves time: with storage denied, full or silent, models are generated afresh. */
function withCache<Result>(
  work: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  return withDatabase(LAYOUT, work).catch(() => undefined);
}

export function readCachedModel(version: string, name: string): Promise<Uint8Array | undefined> {
  return withCache(async (database) => {
    const { store, done } = database.transaction(STORE);
    // A failed read also rejects `done`, which `database.get` would leave uncaught.
    const [bytes] = await Promise.all([store.get([version, name]), done]);
    return bytes;
  });
}

/** Models of other versions go first, which also makes room. */
export async function cacheModel(version: string, name: string, bytes: Uint8Array): Promise<void> {
  await withCache(async (database) => {
    for (const key of await database.getAllKeys(STORE)) {
      if ((key as string[])[0] !== version) await database.delete(STORE, key);
    }
    await database.put(STORE, bytes, [version, name]);
  });
}
