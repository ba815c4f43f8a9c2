import { postNotice } from '../menus/notice';
import { messageOf } from '../menus/plainPages';
import type { Found, Records } from './records';

export const RETRY_MS = 10_000;

type Change<Value> = (value: Value) => Value;

const applied = <Value>(changes: readonly Change<Value>[], value: Value): Value =>
  changes.reduce((before, change) => change(before), value);

const isDamaged = (found: Found<unknown>): boolean =>
  'trouble' in found && found.trouble === 'damaged';

/** A store's single record. Changes that cannot be stored wait in memory until they can be. */
export class StoredValue<Value> {
  /** As it was last seen in storage. */
  private stored: Value;
  private readonly unsaved: Change<Value>[] = [];
  private working: Promise<unknown> = Promise.resolve();
  private next: Promise<boolean> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private hasWarned = false;

  constructor(
    readonly records: Records<Value>,
    public value: Value,
  ) {
    this.stored = value;
  }

  /** Whether what the player sees is ahead of storage. */
  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** Stores what is waiting, and takes up whatever another tab has stored since. False if storage failed. */
  load(): Promise<boolean> {
    // Visits to storage take turns, so that no change is applied twice.
    this.next ??= this.takeTurn(() => {
      this.next = null;
      return this.visitStorage();
    });
    return this.next;
  }

  /** Applies the change to the stored value, rather than storing ours, so that another tab's is not lost. */
  change(change: Change<Value>): Promise<boolean> {
    this.value = change(this.value);
    this.unsaved.push(change);
    return this.load();
  }

  /** Stores an imported value in place of ours, and of what was waiting. False if a newer game's is in the way. */
  replace(value: Value): Promise<boolean> {
    const { records } = this;
    return this.takeTurn(async () => {
      await records.setAside(records.name, isDamaged);
      if (!(await records.update(records.name, () => value))) return false;
      this.unsaved.length = 0;
      this.value = this.stored = value;
      this.hasWarned = false;
      return true;
    });
  }

  private takeTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.working.then(work);
    this.working = done.catch(() => undefined);
    return done;
  }

  private async visitStorage(): Promise<boolean> {
    clearTimeout(this.retry);
    const { records, unsaved } = this;
    const { name } = records;
    try {
      const found = await records.get(name);
      if (found && 'trouble' in found && found.trouble === 'newer') {
        this.warn(
          'will last only until this page closes: the stored record is from a newer version of the game, and has been left as it is.',
        );
        return true;
      }
      if (found && isDamaged(found)) await this.setDamagedAside();
      if (found && 'value' in found) this.stored = found.value;
      if (this.hasUnsaved) await this.storeChanges();
      this.value = applied(unsaved, this.stored);
      return true;
    } catch (error) {
      this.warn(
        `will last only until this page closes, unless storage comes back: ${messageOf(error)}`,
      );
      if (this.hasUnsaved) this.retry = setTimeout(() => void this.load(), RETRY_MS);
      return false;
    }
  }

  private async setDamagedAside(): Promise<void> {
    const { name } = this.records;
    await this.records.setAside(name, isDamaged);
    postNotice(
      `The stored record of your ${name} is damaged, and has been set aside. If you have an export, Import in Settings will restore it.`,
    );
  }

  private async storeChanges(): Promise<void> {
    const { records, unsaved } = this;
    const changes = [...unsaved];
    const written = await records.update(records.name, (old) =>
      applied(changes, old ?? this.stored),
    );
    if (!written) return;
    unsaved.splice(0, changes.length);
    this.stored = written;
    if (this.hasWarned) postNotice(`Storage is back, and has kept your ${records.name}.`);
    this.hasWarned = false;
  }

  private warn(news: string): void {
    if (!this.hasWarned) postNotice(`Your ${this.records.name} ${news}`);
    this.hasWarned = true;
  }
}
