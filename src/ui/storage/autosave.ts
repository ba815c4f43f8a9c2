import type { Playthrough } from '../../game';
import { postNotice } from '../menus/notice';
import { messageOf } from '../menus/plainPages';
import { shelve } from './replays';
import { newKey, retireSave, writeSave } from './saves';

/** A patrol shorter than this has nothing to show, and would only push a real one off the shelf. */
const SHORTEST_S = 10;

/** Keeps a patrol's save and replay up to date. Its writes take turns, so an old one never lands last. */
export class Autosave {
  private writing: Promise<unknown> = Promise.resolve();
  private keptTick: number | null = null;
  private hasWarned = false;

  constructor(
    private readonly playthrough: Playthrough,
    private readonly enterInCareer?: () => Promise<unknown>,
  ) {}

  /** Says whether it was stored. */
  keep(isAsked = false): Promise<boolean> {
    const written = this.writing
      .then(() => this.write(isAsked))
      .then(
        () => true,
        (error) => this.warn(error, isAsked),
      );
    this.writing = written;
    return written;
  }

  private async write(isAsked: boolean): Promise<void> {
    const { playthrough } = this;
    const { tick, outcome, mission } = playthrough.state.stations;
    const { startS, endS } = playthrough.recording.replay().summary;
    if (tick === this.keptTick || (endS - startS < SHORTEST_S && !isAsked && !outcome)) return;
    if (outcome) await this.enterInCareer?.();
    if (!outcome && !(await writeSave(playthrough))) {
      playthrough.key = newKey();
      postNotice('Another tab has taken this patrol up, so this one is now saved separately.');
      await writeSave(playthrough);
    }
    // The career's log opens these, so they must not drop off the shelf.
    const isPinned = mission.mode === 'campaign' && outcome !== null;
    if (endS - startS >= SHORTEST_S)
      await shelve(playthrough.key, playthrough.recording.replay(), isPinned);
    if (outcome) await retireSave(playthrough.key);
    this.keptTick = tick;
  }

  private warn(error: unknown, isAsked: boolean): false {
    if (isAsked || !this.hasWarned)
      postNotice(
        `This patrol and its replay are not being saved: ${messageOf(error)} You can play on.`,
      );
    this.hasWarned = true;
    return false;
  }
}
