import type { Ray } from '@babylonjs/core/Culling/ray.core.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Report } from '../../core/reports';
import type { CrewId, StationId } from '../../core/stationIds';
import {
  ATTACK_PERISCOPE_M,
  beforePanel,
  EYE_HEIGHT_M,
  type Eye,
} from '../../procedural/room/layout';
import type { Comfort } from '../../stations/conn/comfort';
import type { Presence, ViewPx } from '../../stations/conn/presence';
import { ROSTER } from '../../stations/crew/roster';
import type { PlateMm } from '../../stations/panel';
import type { Post } from '../../stations/post';
import type { View } from '../../stations/state';
import { CrewView } from '../crew/crewView';
import { LivePanels } from '../panels/livePanels';
import { crossing, findPlates, type Plate } from '../panels/plates';
import { createWalker } from '../stage/createWalker';
import type { LightingMode, Quality } from '../stage/lighting';
import type { Stage } from '../stage/stage';
import { CallLamps } from './callLamps';
import { conditionsOf, joltOf } from './conditions';
import { stationEye } from './framing';
import { PlayerCamera } from './playerCamera';
import { pickingRay, postAlong, postBeside } from './pointing';

const SCREEN_PIXELS_PER_MM: Readonly<Record<Quality, number>> = { low: 0.9, high: 1.4 };
/** A hit that costs this much hull trips the mains, and they take this long to come back. */
const TRIPPING_PERCENT = 8;
const MAINS_OUT_S = 12;
const STANDING_STILL = { forward: 0, right: 0 };

/** How paper looks in each light: tinted, but always bright enough to read. */
const PAPER_LIGHT: Readonly<Record<LightingMode, Color3>> = {
  day: new Color3(0.97, 0.94, 0.88),
  red: new Color3(0.92, 0.62, 0.54),
  emergency: new Color3(0.74, 0.68, 0.58),
};

const stationOf = (post: Post | null | undefined): StationId | null =>
  post && post !== 'periscope' ? post : null;

/** The control room of a patrol: the stage, its live panels, and the captain in it. */
export class ControlRoom {
  readonly panels: LivePanels;
  readonly crew: CrewView;
  readonly camera = new PlayerCamera();
  private readonly plates: Plate[];
  private readonly callLamps: CallLamps;
  private station: StationId | null = null;
  private mainsOutS = 0;
  private pointedTo: Post | null = null;

  constructor(
    private readonly stage: Stage,
    quality: Quality,
    private readonly start: Eye,
  ) {
    this.plates = findPlates(stage.scene);
    this.panels = new LivePanels(stage.scene, this.plates, SCREEN_PIXELS_PER_MM[quality]);
    this.callLamps = new CallLamps(stage.scene);
    this.crew = new CrewView(stage);
  }

  async loadWalker(): Promise<void> {
    const walker = await createWalker(this.stage);
    this.crew.obstruct(walker);
    this.camera.attachWalker(walker);
  }

  reset(view: View): void {
    this.mainsOutS = 0;
    this.panels.reset(view);
    this.crew.reset(view);
    this.camera.standAt(this.start);
  }

  reactTo(report: Report): void {
    const strength = joltOf(report);
    if (strength > 0) this.stage.jolt(strength);
    this.crew.brace(strength);
    if (report.kind === 'damage' && report.hullLostPercent >= TRIPPING_PERCENT)
      this.mainsOutS = MAINS_OUT_S;
  }

  draw(
    view: View,
    presence: Presence | null,
    speakers: readonly CrewId[],
    comfort: Readonly<Comfort>,
    dtS: number,
  ): void {
    const { stage, camera } = this;
    this.panels.comfort = comfort;
    this.pointTheWay(view.lesson?.post ?? null, presence?.post ?? null);
    const station = (this.station = stationOf(presence?.post));
    const seat = station && { station, eye: stationEye(station, innerWidth, innerHeight) };
    camera.update(seat, presence?.walk ?? STANDING_STILL, comfort, dtS);
    const lighting = this.passTime(view, comfort, dtS);
    stage.setEye(camera.eye, camera.sway);
    const captain = { eyeM: camera.eye.positionM, captainM: camera.feetM, taken: station };
    this.crew.update({ ...captain, view, speakers }, !camera.isSettled, dtS);

    const pointerPx = presence?.wheel ? null : presence?.pointerPx;
    this.panels.pointer.move(station, pointerPx ? this.onPlate(pointerPx) : null, view);
    this.panels.update(view, dtS, station, PAPER_LIGHT[lighting]);
    this.callLamps.update(
      speakers.map((man) => ROSTER[man].station),
      dtS,
    );
    stage.scene.render();
  }

  /** Her motion and light go on while the captain is at the eyepiece. */
  passTime(view: View, comfort: Readonly<Comfort>, dtS: number): LightingMode {
    this.mainsOutS -= dtS;
    const conditions = conditionsOf(view, view.periscope.bearingDeg, this.mainsOutS > 0);
    this.stage.update({ ...conditions, hasSteadyLight: comfort.reducedMotion }, dtS);
    return conditions.lighting;
  }

  lowerQuality(): void {
    this.stage.lowerQuality();
  }

  isReady(): boolean {
    return this.stage.scene.isReady(false);
  }

  /** Where a pointer touches the plate of the station that the captain has taken. */
  onPlate(pointerPx: ViewPx): PlateMm | null {
    const plate = this.plates.find(({ station }) => station === this.station);
    if (!plate || !this.camera.isSettled) return null;
    return crossing(plate, this.rayThrough(pointerPx))?.atMm ?? null;
  }

  press(pointerPx: ViewPx, view: View): void {
    const atMm = this.onPlate(pointerPx);
    if (this.station && atMm) this.panels.pointer.press(this.station, atMm, view);
  }

  move(pointerPx: ViewPx, view: View): void {
    this.panels.pointer.move(this.station, this.onPlate(pointerPx), view);
  }

  postAt(pointerPx: ViewPx | null): Post | null {
    const ray = this.rayThrough(pointerPx);
    return postAlong(this.plates, ray) ?? (pointerPx ? null : postBeside(this.camera.eye));
  }

  /** The coxswain points out each new post that his lesson sends the captain to. */
  private pointTheWay(post: Post | null, taken: Post | null): void {
    if (post === this.pointedTo) return;
    this.pointedTo = post;
    if (post === null || post === taken) return;
    const [xM, , zM] = post === 'periscope' ? ATTACK_PERISCOPE_M : beforePanel(post, 0, 0);
    this.crew.point('coxswain', [xM, EYE_HEIGHT_M, zM]);
  }

  private rayThrough(pointerPx: ViewPx | null): Ray {
    const [across, down] = pointerPx
      ? [pointerPx[0] / innerWidth, pointerPx[1] / innerHeight]
      : [0.5, 0.5];
    return pickingRay(this.stage.camera, across, down);
  }
}
