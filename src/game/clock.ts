import { clamp } from '../core/numbers';
import { RUN_ON, TIME_COMPRESSIONS } from '../core/tuning/stations';
import { TICK_S, TICKS_PER_SECOND } from '../core/units';
import { mattersOf } from '../stations/conn/needsCaptain';
import { sinceS } from '../stations/elapsed';
import type { View } from '../stations/state';
import type { Patrol } from './patrol';

/** A longer gap between frames, as after a hidden tab, is not made up. */
export const LONGEST_FRAME_S = 0.5;

/** A matter that has lapsed for this long is news if it comes again. Sooner, it is only a flicker. */
const LAPSED_S = 90;

interface Running {
  fromTick: number;
  lesson: View['lesson'];
}

/** Turns the player's time into ticks. Compression runs more ticks, and never longer ones. */
export class PatrolClock {
  paused = false;
  private step = 0;
  private owedS = 0;
  private running: Running | null = null;
  /** When each matter that the captain knows of last held. */
  private readonly knownTicks = new Map<string, number>();

  constructor(private readonly patrol: Pick<Patrol, 'tick' | 'view'>) {}

  get compression(): number {
    return TIME_COMPRESSIONS[this.step];
  }

  /** How far the picture has run past the last tick, for drawing between ticks. */
  get sinceTickS(): number {
    return this.owedS;
  }

  get isRunningOn(): boolean {
    return this.running !== null;
  }

  toggleRunningOn(): void {
    const { view } = this.patrol;
    this.step = 0;
    for (const matter of mattersOf(view)) this.knownTicks.set(matter, view.tick);
    this.running = this.running ? null : { fromTick: view.tick, lesson: view.lesson };
  }

  stopRunningOn(): void {
    this.running = null;
  }

  /** Runs ticks for as long as there is time. Returns why it stopped running on, if it has. */
  runOn(hasTime: () => boolean): string | null {
    while (this.running && !this.paused && hasTime()) {
      this.patrol.tick();
      const reason = this.whyStop(this.running);
      if (reason === null) continue;
      this.running = null;
      return reason;
    }
    return null;
  }

  private whyStop({ fromTick, lesson }: Running): string | null {
    const { knownTicks } = this;
    const { view } = this.patrol;
    if (view.outcome) return 'The patrol is over';
    if (view.crew.alertTick === view.tick) return 'The crew has news';
    if (view.lesson !== lesson) return 'The lesson has moved on';
    if (view.tick % TICKS_PER_SECOND !== 0) return null;
    if (sinceS(view, fromTick) >= RUN_ON.longestS) return 'Half an hour has passed';
    const matters = mattersOf(view);
    const news = matters.find((matter) => sinceS(view, knownTicks.get(matter)) > LAPSED_S);
    for (const matter of matters) knownTicks.set(matter, view.tick);
    return news ?? null;
  }

  compress(by: 1 | -1): void {
    this.running = null;
    this.step = clamp(this.step + by, 0, TIME_COMPRESSIONS.length - 1);
  }

  advance(elapsedS: number): void {
    if (this.paused || this.running) return;
    this.owedS += Math.min(elapsedS, LONGEST_FRAME_S) * this.compression;
    while (this.owedS >= TICK_S) {
      this.owedS -= TICK_S;
      this.patrol.tick();
      const { crew, tick } = this.patrol.view;
      if (this.step === 0 || crew.alertTick !== tick) continue;
      this.step = 0;
      this.owedS = 0;
    }
  }
}
