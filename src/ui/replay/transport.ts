import { clamp } from '../../core/numbers';
import type { Playback } from '../../replay/playback';

const PACES = [1, 4, 16, 60] as const;
/** A replay opens this long before its first torpedo. */
const LEAD_IN_S = 5;

/** Where a replay has got to, and how fast it is going. */
export class Transport {
  timeS: number;
  isPlaying = true;
  private paceStep = 0;

  constructor(private readonly playback: Playback) {
    const launch = playback.story.find(({ kind }) => kind === 'launch');
    this.timeS = playback.clampS((launch?.timeS ?? 0) - LEAD_IN_S);
  }

  get pace(): number {
    return PACES[this.paceStep];
  }

  private get isAtEnd(): boolean {
    return this.timeS >= this.playback.replay.summary.endS;
  }

  changePace(by: 1 | -1): void {
    this.paceStep = clamp(this.paceStep + by, 0, PACES.length - 1);
  }

  seek(timeS: number): void {
    this.timeS = this.playback.clampS(timeS);
  }

  /** Holds the table at a moment, so that it can be looked at. */
  stopAt(timeS: number): void {
    this.seek(timeS);
    this.isPlaying = false;
  }

  playOrPause(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  advance(dtS: number): void {
    if (this.isPlaying) this.seek(this.timeS + dtS * this.pace);
    if (this.isAtEnd) this.isPlaying = false;
  }
}
