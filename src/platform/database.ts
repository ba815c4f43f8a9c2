import { openDB, type IDBPDatabase } from 'idb';

/**
 * Some browsers neither open a database nor refuse to. The wait is counted in short naps and not by
 * the clock, so that a page which is too busy to hear the answer does not take itself to be ignored.
 */
const NAP_MS = 200;
const NAPS = { atFirst: 40, onceIgnored: 5 } as const;
let wasIgnored = false;

export interface DatabaseLayout {
  name: string;
  /** The stores that each version added, from version 1. */
  storesByVersion: readonly (readonly string[])[];
}

function open({ name, storesByVersion }: DatabaseLayout): Promise<IDBPDatabase> {
  const opening = openDB(name, storesByVersion.length, {
    upgrade(database, oldVersion) {
      for (const store of storesByVersion.slice(oldVersion).flat())
        database.createObjectStore(store);
    },
  });
  return new Promise((resolve, reject) => {
    let napsLeft: number = wasIgnored ? NAPS.onceIgnored : NAPS.atFirst;
    const napping = setInterval(() => {
      if (--napsLeft > 0) return;
      clearInterval(napping);
      wasIgnored = true;
      reject(new DOMException('The database did not open', 'TimeoutError'));
    }, NAP_MS);
    opening
      .then((database) => {
        wasIgnored = false;
        if (napsLeft > 0) resolve(database);
        else database.close();
      }, reject)
      .finally(() => clearInterval(napping));
  });
}

/** Each piece of work has its own connection, so that none is stale or holds up another tab's upgrade. */
export async function withDatabase<Result>(
  layout: DatabaseLayout,
  work: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  const database = await open(layout);
  return work(database).finally(() => database.close());
}
