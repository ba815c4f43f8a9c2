import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { lerpDeg } from '../../core/angles';
import type { Report } from '../../core/reports';
import { TICK_S } from '../../core/units';
import type { KeyNamer, Presence } from '../../stations/conn/presence';
import type { View } from '../../stations/state';
import { joltOf } from '../patrol/conditions';
import type { Quality } from '../stage/lighting';
import { whyBlind } from './blindness';
import type { StadimeterMark } from './lens';
import type { Manual } from './manual';
import { Readouts } from './readouts';
import type { ModelSource, SeaView } from './seaView';

/** The picture closes on the handles' bearing at this rate, which smooths the steps of a key. */
const TRAINING_PER_S = 22;
/** How the heaviest jolt whips the periscope from side to side. */
const WHIP = { swingDeg: 0.6, radPerS: 34, fadesS: 0.5 } as const;
const LOADING = ['Wiping the eyepiece…'];

/** All that the captain sees at the periscope. The sea and its ships load in the background. */
export class Eyepiece {
  private readonly cards: Scene;
  private readonly readouts: Readouts;
  private loaded: { sea: SeaView; manual: Manual } | null = null;
  private loading: Promise<void> | null = null;
  private failure: string[] | null = null;
  private mark: StadimeterMark | null = null;
  private jolt = { strength: 0, atS: 0 };
  private bearingDeg: number | null = null;

  constructor(
    private readonly engine: AbstractEngine,
    private quality: Quality,
    private readonly bytesOf: ModelSource,
  ) {
    this.cards = new Scene(engine);
    this.cards.clearColor = new Color4(0.028, 0.028, 0.028, 1);
    this.cards.detachControl();
    this.cards.activeCamera = new TargetCamera('eyepiece', new Vector3(0, 0, -2), this.cards);
    this.readouts = new Readouts(this.cards);
  }

  get isLoading(): boolean {
    return this.loaded === null && this.failure === null;
  }

  /** Starts on the first call. A failure is shown in the eyepiece, and the patrol goes on. */
  load(): Promise<void> {
    return (this.loading ??= this.fetchSea().catch((cause: unknown) => {
      if (!this.engine.isDisposed) console.error(cause);
      this.failure = [
        'The view through the periscope could not be loaded.',
        'Reload the page to try again.',
      ];
    }));
  }

  /** Builds the view again at low quality. The old one shows until that is ready. */
  lowerQuality(): void {
    this.quality = 'low';
    void this.loading?.then(() => {
      this.loading = null;
      return this.load();
    });
  }

  /** Forgets the last patrol. */
  reset(): void {
    this.mark = null;
    this.jolt = { strength: 0, atS: 0 };
  }

  hear(report: Report, view: View): void {
    const [atS, strength] = [view.tick * TICK_S, joltOf(report)];
    if (report.kind === 'stadimeter') this.mark = { ...report, atS };
    if (strength > 0) this.jolt = { strength, atS };
  }

  /** For each frame with nobody at it. The next look starts on the scope's bearing, with land ready. */
  standBy(view: View): void {
    this.bearingDeg = null;
    this.loaded?.sea.prepare(view);
  }

  draw(
    view: View,
    presence: Pick<Presence, 'scopeBearingDeg' | 'manualPage'>,
    keyName: KeyNamer,
    dtS: number,
    sinceTickS: number,
  ): void {
    void this.load();
    const { loaded, mark } = this;
    const { optics } = view.periscope;
    const goalDeg = presence.scopeBearingDeg;
    this.bearingDeg = lerpDeg(goalDeg, this.bearingDeg ?? goalDeg, Math.exp(-TRAINING_PER_S * dtS));
    const bearingDeg = this.bearingDeg + this.whipDeg(view.tick * TICK_S + sinceTickS);
    if (loaded && optics) loaded.sea.draw(view, optics, { bearingDeg, sinceTickS, mark });

    if (loaded && presence.manualPage > 0) {
      this.readouts.hide();
      loaded.manual.show(presence.manualPage, keyName('manual'), loaded.sea.ships);
    } else {
      loaded?.manual.hide();
      this.readouts.show(view, mark, loaded ? whyBlind(view) : (this.failure ?? LOADING), keyName);
    }
    this.cards.autoClear = !(loaded && optics);
    this.cards.render();
  }

  private whipDeg(timeS: number): number {
    const sinceS = timeS - this.jolt.atS;
    const swingDeg = WHIP.swingDeg * this.jolt.strength * Math.exp(-sinceS / WHIP.fadesS);
    return swingDeg * Math.sin(WHIP.radPerS * sinceS);
  }

  private async fetchSea(): Promise<void> {
    const [{ createSeaView }, { Manual }] = await Promise.all([
      import('./seaView'),
      import('./manual'),
    ]);
    const sea = await createSeaView(this.engine, this.quality, this.bytesOf);
    this.loaded?.sea.dispose();
    this.loaded = { sea, manual: this.loaded?.manual ?? new Manual(this.cards) };
  }
}
