import type { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Frustum } from '@babylonjs/core/Maths/math.frustum.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { StationId } from '../../core/stationIds';
import type { Comfort } from '../../stations/conn/comfort';
import { PANELS } from '../../stations/panels';
import type { View } from '../../stations/state';
import { LampGlow } from './lampGlow';
import { LessonGlow } from './lessonGlow';
import { LiveScreen } from './liveScreen';
import { createMovers, type Mover } from './movers';
import { PanelPointer } from './panelPointer';
import type { Plate } from './plates';

/** What screens away from the captain's own station may upload between them, a frame. */
const DISTANT_BYTES_PER_FRAME = 250_000;
const DISTANT_INTERVAL_S = 0.4;
/** In a frame longer than this, the cost of painting no longer shows, so all is painted at once. */
const SLOW_FRAME_S = 0.08;

/** Keeps every needle, lamp and screen in the room in step with the view. */
export class LivePanels {
  readonly pointer = new PanelPointer();
  comfort: Readonly<Pick<Comfort, 'colourBlindLamps' | 'reducedMotion'>> = {
    colourBlindLamps: false,
    reducedMotion: false,
  };
  private readonly movers: Mover[];
  private readonly lamps: LampGlow;
  private readonly screens: LiveScreen[];
  private readonly lessonGlow: LessonGlow;
  private savedBytes = 0;

  constructor(
    private readonly scene: Scene,
    plates: readonly Plate[],
    pixelsPerMm: number,
  ) {
    this.movers = plates.flatMap((plate) => createMovers(plate, this.pointer));
    this.lamps = new LampGlow(scene, plates);
    this.lessonGlow = new LessonGlow(scene, plates);
    this.screens = plates.flatMap((plate) =>
      PANELS[plate.station].instruments
        .filter((instrument) => instrument.kind === 'screen')
        .map((screen) => new LiveScreen(screen, plate, pixelsPerMm)),
    );
  }

  /** Paints every screen afresh, in view or not. */
  reset(view: View): void {
    for (const screen of this.screens) screen.repaint(view);
  }

  update(view: View, dtS: number, station: StationId | null, roomLight: Color3): void {
    for (const mover of this.movers) mover.update(view, dtS);
    this.lamps.update(view, dtS, this.comfort.colourBlindLamps ? 'okabeIto' : 'lit');
    this.lessonGlow.update(view.lesson?.glow ?? null, this.comfort.reducedMotion ? 0 : dtS);
    for (const screen of this.screens) screen.sincePaintS += dtS;

    const camera = this.scene.activeCamera;
    if (!camera) return;
    const frustum = Frustum.GetPlanes(
      camera.getViewMatrix().multiply(camera.getProjectionMatrix()),
    );
    const inView = this.screens.filter((screen) => screen.mesh.isInFrustum(frustum));
    this.repaint(inView, view, station, dtS > SLOW_FRAME_S);
    for (const screen of inView) screen.animate(view, dtS, roomLight);
  }

  /** The longest waiting goes first, one to a frame, so that no frame pays for several. */
  private repaint(inView: LiveScreen[], view: View, station: StationId | null, all: boolean): void {
    const largestBytes = Math.max(...this.screens.map((screen) => screen.uploadBytes));
    this.savedBytes = Math.min(largestBytes, this.savedBytes + DISTANT_BYTES_PER_FRAME);
    const due = inView
      .filter((screen) => screen.station === station || screen.sincePaintS > DISTANT_INTERVAL_S)
      .sort((first, second) => second.sincePaintS - first.sincePaintS);
    let isSaving = false;
    for (const screen of due) {
      const isDistant = screen.station !== station;
      if ((isDistant && isSaving) || !screen.isStale(view)) continue;
      if (!all && screen.prepare(view)) return;
      if (isDistant && screen.uploadBytes > this.savedBytes) {
        isSaving = true;
        continue;
      }
      if (isDistant) this.savedBytes -= screen.uploadBytes;
      screen.repaint(view);
      if (!all) return;
    }
  }
}
