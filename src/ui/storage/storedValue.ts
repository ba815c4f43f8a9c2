import { postNotice } from '../menus/notice';
import { messageOf } from '../menus/plainPages';
import type { Records } from './records';

const TROUBLES = {
  damaged: 'the stored record is damaged, and has been left as it is.',
  newer: 'the stored record is from a newer version of the game, and has been left as it is.',
};
const RETRY_MS = 10_000;

type Change<Value> = (value: Value) => Value;

const applied = <Value>(changes: readonly Change<Value>[], value: Value): Value =>
  changes.reduce((before, change) => change(before), value);

/** A single record. Changes that cannot be stored wait in memory until they can be. */
export class StoredValue<Value> {
  /** As it was last seen in storage. */
  private stored: Value;
  private readonly unsaved: Change<Value>[] = [];
  private working: Promise<void> = Promise.resolve();
  private next: Promise<void> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private hasWarned = false;

  constructor(
    private readonly records: Records<Value>,
    private readonly name: 'settings' | 'career',
    public value: Value,
  ) {
    this.stored = value;
  }

  /** Stores what is waiting, and takes up whatever another tab has stored since. */
  load(): Promise<void> {
    // Visits to storage take turns, so that no change is applied twice.
    this.next ??= this.working = this.working.then(() => {
      this.next = null;
      return this.visitStorage();
    });
    return this.next;
  }

  /** Applies the change to the stored value, rather than storing ours, so that another tab's is not lost. */
  change(change: Change<Value>): Promise<void> {
    this.value = change(this.value);
    this.unsaved.push(change);
    return this.load();
  }

  private async visitStorage(): Promise<void> {
    clearTimeout(this.retry);
    const { records, name, unsaved } = this;
    const changes = [...unsaved];
    try {
      const written =
        changes.length > 0 &&
        (await records.update(name, (old) => applied(changes, old ?? this.stored)));
      if (written) unsaved.splice(0, changes.length);
      const found = written
        ? { value: written }
        : (await records.list()).find(({ key }) => key === name);
      if (found && 'trouble' in found)
        return this.warn(`will last only until this page closes: ${TROUBLES[found.trouble]}`);
      this.stored = found?.value ?? this.stored;
      this.value = applied(unsaved, this.stored);
      if (written && this.hasWarned) {
        this.hasWarned = false;
        postNotice(`Storage is back, and has kept your ${name}.`);
      }
    } catch (error) {
      this.warn(
        `will last only until this page closes, unless storage comes back: ${messageOf(error)}`,
      );
      if (unsaved.length > 0) this.retry = setTimeout(() => void this.load(), RETRY_MS);
    }
  }

  private warn(news: string): void {
    if (!this.hasWarned) postNotice(`Your ${this.name} ${news}`);
    this.hasWarned = true;
  }
}
