import { Subject } from 'rxjs';
import { lerpDeg, wrapDeg } from '../../core/angles';
import { approach, clamp, lerp, smoothstep } from '../../core/numbers';
import type { StationId } from '../../core/stationIds';
import { distance, mix } from '../../procedural/modelling/vectors';
import {
  beforePanel,
  CONN,
  EYE_HEIGHT_M,
  PANEL_PLACES,
  type Eye,
  type RoomPoint,
} from '../../procedural/room/layout';
import type { Comfort } from '../../stations/conn/comfort';
import type { Stride, Walker } from '../stage/walker';

const SETTLE_S = 0.45;
const STEEPEST_LOOK_DEG = 80;
const PACE_M = 0.7;
const WIDENING_DEG_PER_S = 60;
const BOB_M = 0.012;
/** On leaving a station he stands this far back from it, clear of its man. */
const STEP_BACK_M = 1.2;
/** At a panel the view takes up only this much of the boat's motion, so that it can be worked. */
const STATION_SWAY = 0.15;

function blend(from: Eye, to: Eye, share: number): Eye {
  return {
    positionM: mix(from.positionM, to.positionM, share),
    yawDeg: lerpDeg(from.yawDeg, to.yawDeg, share),
    pitchDeg: lerp(from.pitchDeg, to.pitchDeg, share),
    fovDeg: lerp(from.fovDeg, to.fovDeg, share),
  };
}

/** The captain's head: on the walker's shoulders, at a station, or gliding between the two. */
export class PlayerCamera {
  readonly footfalls$ = new Subject<void>();
  eye: Eye = CONN;
  sway = 1;
  feetM: RoomPoint = CONN.positionM;
  /** Havok loads after the room, and until it has he can only look round. */
  private walker: Walker | null = null;
  private fovDeg = CONN.fovDeg;
  private yawDeg = CONN.yawDeg;
  private pitchDeg = CONN.pitchDeg;
  private walkedM = 0;
  private station: StationId | null = null;
  private glide: { from: Eye; share: number } | null = null;
  private jumps = true;

  get isSettled(): boolean {
    return this.glide === null;
  }

  attachWalker(walker: Walker): void {
    this.walker = walker;
    this.placeAt(this.feetM);
  }

  /** The next pose is taken at once, without a glide. */
  standAt({ positionM, yawDeg, pitchDeg, fovDeg }: Eye): void {
    this.station = null;
    this.jumps = true;
    [this.yawDeg, this.pitchDeg, this.fovDeg] = [yawDeg, pitchDeg, fovDeg];
    this.placeAt(positionM);
  }

  look(rightDeg: number, downDeg: number): void {
    if (this.station) return;
    this.yawDeg = wrapDeg(this.yawDeg + rightDeg);
    this.pitchDeg = clamp(this.pitchDeg - downDeg, -STEEPEST_LOOK_DEG, STEEPEST_LOOK_DEG);
  }

  update(
    seat: { station: StationId; eye: Eye } | null,
    stride: Stride,
    comfort: Readonly<Comfort>,
    dtS: number,
  ): void {
    const station = seat?.station ?? null;
    if (station !== this.station) this.changeStation(station);
    this.walk(stride, dtS);
    const goal = seat?.eye ?? this.standingEye(comfort);
    if (this.glide) this.glide.share += dtS / SETTLE_S;
    if (this.jumps || comfort.reducedMotion || (this.glide && this.glide.share >= 1))
      this.glide = null;
    this.jumps = false;
    const share = this.glide ? smoothstep(this.glide.share) : 1;
    this.eye = this.glide ? blend(this.glide.from, goal, share) : goal;
    this.sway = comfort.reducedMotion ? 0 : lerp(this.sway, seat ? STATION_SWAY : 1, share);
  }

  private changeStation(station: StationId | null): void {
    this.glide = { from: this.eye, share: 0 };
    this.station = station;
    if (!station) return;
    this.placeAt(beforePanel(station, 0, STEP_BACK_M));
    [this.yawDeg, this.pitchDeg] = [-PANEL_PLACES[station].turnDeg, -10];
  }

  private placeAt(positionM: RoomPoint): void {
    this.walker?.placeAt(positionM);
    this.feetM = this.walker?.positionM ?? positionM;
  }

  private walk(stride: Stride, dtS: number): void {
    if (!this.walker) return;
    this.walker.step(stride, this.yawDeg, dtS);
    const feetM: RoomPoint = [...this.walker.positionM];
    const isStriding = stride.forward !== 0 || stride.right !== 0;
    const paces = Math.floor(this.walkedM / PACE_M);
    // A close-up's narrow view opens out as he walks.
    if (isStriding) this.fovDeg = approach(this.fovDeg, CONN.fovDeg, WIDENING_DEG_PER_S * dtS);
    if (isStriding) this.walkedM += distance(this.feetM, feetM);
    this.feetM = feetM;
    if (Math.floor(this.walkedM / PACE_M) > paces) this.footfalls$.next();
  }

  private standingEye({ fovDeg, reducedMotion }: Readonly<Comfort>): Eye {
    const bobM =
      (reducedMotion ? 0 : BOB_M) * (Math.abs(Math.sin((Math.PI * this.walkedM) / PACE_M)) - 1);
    const positionM: RoomPoint = [this.feetM[0], EYE_HEIGHT_M + bobM, this.feetM[2]];
    return {
      positionM,
      yawDeg: this.yawDeg,
      pitchDeg: this.pitchDeg,
      fovDeg: (this.fovDeg * fovDeg) / CONN.fovDeg,
    };
  }
}
