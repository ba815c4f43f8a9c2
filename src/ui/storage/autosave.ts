import { draftSave, type Playthrough } from '../../game';
import { postNotice } from '../menus/notice';
import { messageOf } from '../menus/plainPages';
import { StorageError } from './database';
import { forgetJournal, writeJournal } from './journal';
import { Pacer } from './pacer';
import { isWorthKeeping, storeReplay } from './replays';
import { deleteSave, NO_CHECKPOINT } from './saves';
import { newKey, STORES } from './stores';
import { RETRY_MS } from './storedValue';
import { UNSTORED, type Checkpoint } from './unstored';
import { refuseIfTooLong, zipInSteps } from './zipped';

const SAVED_APART =
  'This save has been changed in another tab, so your patrol is now kept apart from it.';

/** Keeps one patrol in storage. Its writes take turns, so an old one never lands last. */
export class Autosave {
  private readonly pacer = new Pacer();
  private queue: Promise<unknown> = Promise.resolve();
  private revisionInFlight: string | null = null;
  private journalTick = -1;
  private hasWarned = false;
  private isAbandoned = false;

  constructor(
    readonly playthrough: Playthrough,
    /** Names its save, its replay and its line in the log. */
    public key = newKey(),
    public checkpoint: Checkpoint = NO_CHECKPOINT,
  ) {
    UNSTORED.set(key, this);
  }

  /** In the background, a little at a time. */
  save(): Promise<boolean> {
    return this.enqueue(() => this.write());
  }

  /** Saves at full speed, and says whether it is safe to leave. */
  async saveToLeave(): Promise<boolean> {
    this.pacer.isHurried = true;
    await this.queue;
    this.hasWarned = false;
    const isSaved = await this.save();
    this.pacer.isHurried = false;
    if (isSaved) UNSTORED.delete(this.key);
    return isSaved;
  }

  /** The journal is written by the time this returns. The save follows, if the page lasts. */
  saveBeforeClosing(): void {
    this.saveJournal();
    void this.save();
  }

  /** After an error the state cannot be trusted, and must not replace the last save. */
  abandon(): void {
    this.isAbandoned = true;
  }

  /** The key for an ended patrol's result: not one that another tab has played on under. */
  async claimKey(): Promise<string> {
    this.pacer.isHurried = true;
    await this.enqueue(async () => {
      const found = await STORES.saves.get(this.key);
      const revision = found && 'value' in found ? found.value.revision : null;
      if (revision !== this.checkpoint.revision) this.moveApart();
    });
    return this.key;
  }

  /** Turns an ended patrol's save into a replay. The save stays until `isInCareer` says that its result is safe. */
  finish(isInCareer: () => Promise<boolean>): Promise<boolean> {
    const { state, recording } = this.playthrough;
    this.saveJournal();
    const retry = (): unknown => setTimeout(() => void this.finish(isInCareer), RETRY_MS);
    return this.enqueue(async () => {
      const replay = recording.replay();
      // The career's log opens these, so they must never be pushed out.
      const isPinned = state.stations.mission.mode === 'campaign';
      try {
        if (isPinned || isWorthKeeping(replay)) await storeReplay(this.key, replay, isPinned);
        if (!(await isInCareer())) return void retry();
        await deleteSave(this.key, this.checkpoint.revision);
      } catch (error) {
        if (error instanceof StorageError) retry();
        throw error;
      }
    });
  }

  private get tick(): number {
    return this.playthrough.state.stations.tick;
  }

  private saveJournal(): void {
    const { revision, tick } = this.checkpoint;
    const follows = [revision, this.revisionInFlight].filter((each) => each !== null);
    if (this.isAbandoned || this.tick === tick || follows.length === 0) return;
    writeJournal(this.key, this.playthrough, follows, tick);
    this.journalTick = this.tick;
  }

  private enqueue(work: () => Promise<void>): Promise<boolean> {
    const done = this.queue.then(work).then(
      () => true,
      (error) => this.warn(error),
    );
    this.queue = done;
    return done;
  }

  private async write(): Promise<void> {
    const { playthrough, pacer, checkpoint, tick } = this;
    if (this.isAbandoned || tick === checkpoint.tick || playthrough.state.stations.outcome) return;
    const revision = newKey();
    this.revisionInFlight = revision;
    const heading = { savedAtMs: Date.now(), summary: playthrough.recording.replay().summary };
    const { piece, ending, mark, chars } = await pacer.run(draftSave(playthrough, checkpoint.mark));
    refuseIfTooLong(chars);
    const added = piece.length > 0 ? [await zipInSteps(piece, pacer.pause)] : [];
    const save = { ...heading, revision, file: await zipInSteps(ending, pacer.pause) };
    const written = await STORES.saves.update(
      this.key,
      (old) => ((old?.revision ?? null) === checkpoint.revision ? save : undefined),
      { kept: checkpoint.mark.pieces, added },
    );
    if (!written) {
      this.moveApart();
      return this.write();
    }
    this.checkpoint = { revision, tick, mark };
    if (tick >= this.journalTick) forgetJournal(this.key);
    if (this.hasWarned) postNotice('Storage is back, and this patrol is saved.');
    this.hasWarned = false;
  }

  private moveApart(): void {
    UNSTORED.delete(this.key);
    this.key = newKey();
    this.checkpoint = NO_CHECKPOINT;
    UNSTORED.set(this.key, this);
    postNotice(SAVED_APART);
  }

  private warn(error: unknown): false {
    if (!this.hasWarned)
      postNotice(
        `This patrol and its replay are not being saved: ${messageOf(error)} You can play on, and Export in Settings will still take them.`,
      );
    this.hasWarned = true;
    return false;
  }
}
