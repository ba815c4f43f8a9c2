import { z } from 'zod/mini';
import { FORMAT_VERSION, isReadableVersion, lift } from '../../migrations/chain';
import type { Part } from '../../migrations/migration';
import { parseToFirstFault } from '../../replay/schemas';
import { transact, type StoreName, type Transaction } from './database';

const envelope = z.object({ version: z.int(), value: z.unknown() });

export type Bytes = Uint8Array<ArrayBuffer>;
export type Trouble = 'damaged' | 'newer';

/** A record that cannot be read is reported, and left as it is. */
export type Found<Value> = { key: string } & ({ value: Value } | { trouble: Trouble });

/** A record's bulk, kept apart so that it can be added to, and so that listing does not load it. */
export interface Pieces {
  /** How many of those already stored stay. */
  kept: number;
  added: readonly Bytes[];
}

export interface RawRecord {
  key: string;
  record: unknown;
  pieces: Bytes[];
}

const pieceRange = (store: StoreName, key: string, from = 0): IDBKeyRange =>
  IDBKeyRange.bound([store, key, from], [store, key, Infinity]);

async function entriesOf(
  transaction: Transaction<'readonly' | 'readwrite'>,
  name: StoreName,
): Promise<[string, unknown][]> {
  const store = transaction.objectStore(name);
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => [String(key), records[index]]);
}

async function putPieces(
  transaction: Transaction<'readwrite'>,
  [name, key]: [StoreName, string],
  { kept, added }: Pieces,
): Promise<void> {
  const store = transaction.objectStore('pieces');
  await store.delete(pieceRange(name, key, kept));
  for (const [nth, piece] of added.entries()) await store.put(piece, [name, key, kept + nth]);
}

/** Every record of a store as it lies there, unreadable ones too. */
export function rawRecords(name: StoreName): Promise<RawRecord[]> {
  return transact([name, 'pieces'], 'readonly', async (transaction) => {
    const pieces = transaction.objectStore('pieces');
    const whole = (await entriesOf(transaction, name)).map(async ([key, record]) => ({
      key,
      record,
      pieces: await pieces.getAll(pieceRange(name, key)),
    }));
    return Promise.all(whole);
  });
}

/** Records of one kind in IndexedDB. Each is lifted to today's version and checked as it is read. */
export class Records<Value> {
  constructor(
    readonly name: StoreName & Part,
    private readonly schema: z.ZodMiniType<Value>,
  ) {}

  list(): Promise<Found<Value>[]> {
    return transact([this.name], 'readonly', (transaction) => this.listIn(transaction));
  }

  get(key: string): Promise<(Found<Value> & { pieces: Bytes[] }) | undefined> {
    return transact([this.name, 'pieces'], 'readonly', async (transaction) => {
      const record = await transaction.objectStore(this.name).get(key);
      if (record === undefined) return undefined;
      const pieces = await transaction.objectStore('pieces').getAll(pieceRange(this.name, key));
      return { ...this.read(key, record), pieces };
    });
  }

  /**
   * Reads and writes in one transaction, so that another tab's change is not lost in between.
   * Gives what was written: nothing, if `change` declines or the old record is unreadable.
   */
  update(
    key: string,
    change: (old: Value | undefined) => Value | undefined,
    pieces?: Pieces,
  ): Promise<Value | undefined> {
    return transact([this.name, 'pieces'], 'readwrite', async (transaction) => {
      const store = transaction.objectStore(this.name);
      const record = await store.get(key);
      const found = record === undefined ? { value: undefined } : this.read(key, record);
      const value = 'value' in found ? change(found.value) : undefined;
      if (value === undefined) return undefined;
      await store.put(this.recordOf(value), key);
      if (pieces) await putPieces(transaction, [this.name, key], pieces);
      return value;
    });
  }

  /** Deletes the readable records that `pick` names, judged within the same transaction. */
  prune(pick: (found: { key: string; value: Value }[]) => string[]): Promise<void> {
    return transact([this.name, 'pieces'], 'readwrite', async (transaction) => {
      const readable = (await this.listIn(transaction)).filter((each) => 'value' in each);
      for (const key of pick(readable)) await this.deleteIn(transaction, key);
    });
  }

  /** Frees a key by moving its record to where only an export will look, if `isDue` still finds it so. */
  setAside(key: string, isDue: (found: Found<Value>) => boolean): Promise<void> {
    return transact([this.name, 'pieces', 'set-aside'], 'readwrite', async (transaction) => {
      const record = await transaction.objectStore(this.name).get(key);
      if (record === undefined || !isDue(this.read(key, record))) return;
      const aside = transaction.objectStore('set-aside');
      const asideKey = `${await aside.count()} ${this.name} ${key}`;
      const added = await transaction.objectStore('pieces').getAll(pieceRange(this.name, key));
      await aside.add(record, asideKey);
      await putPieces(transaction, ['set-aside', asideKey], { kept: 0, added });
      await this.deleteIn(transaction, key);
    });
  }

  recordOf(value: Value): object {
    return { version: FORMAT_VERSION, value };
  }

  read(key: string, record: unknown): Found<Value> {
    const { data } = envelope.safeParse(record);
    if (data && data.version > FORMAT_VERSION) return { key, trouble: 'newer' };
    if (!data || !isReadableVersion(data.version)) return { key, trouble: 'damaged' };
    try {
      const parsed = parseToFirstFault(this.schema, lift(this.name, data.value, data.version));
      return parsed.success ? { key, value: parsed.data } : { key, trouble: 'damaged' };
    } catch {
      // A migration expects a sound record of its version.
      return { key, trouble: 'damaged' };
    }
  }

  private async listIn(
    transaction: Transaction<'readonly' | 'readwrite'>,
  ): Promise<Found<Value>[]> {
    const entries = await entriesOf(transaction, this.name);
    return entries.map(([key, record]) => this.read(key, record));
  }

  private async deleteIn(transaction: Transaction<'readwrite'>, key: string): Promise<void> {
    await transaction.objectStore(this.name).delete(key);
    await transaction.objectStore('pieces').delete(pieceRange(this.name, key));
  }
}
