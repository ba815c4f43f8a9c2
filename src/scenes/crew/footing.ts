import { approachDeg, degToRad, lerpDeg, separationDeg, turnDeg } from '../../core/angles';
import { smoothstep } from '../../core/numbers';
import {
  footAtEase,
  ofSide,
  pair,
  type FootPose,
  type Posture,
} from '../../procedural/crew/posture';
import { HEIGHTS_M, type Side } from '../../procedural/crew/skeleton';
import {
  add,
  distance,
  mix,
  subtract,
  times,
  type Point,
} from '../../procedural/modelling/vectors';
import type { RoomPoint, Stance } from '../../procedural/room/layout';

const GAITS = {
  walk: { speedMps: 0.85, easePerS: 6, turnDegPerS: 170, stepS: 0.27 },
  /** Quick enough to be clear before the captain's view has settled on the panel. */
  hurry: { speedMps: 3.4, easePerS: 18, turnDegPerS: 300, stepS: 0.13 },
} as const;
export type Gait = keyof typeof GAITS;

/** He comes no nearer to the captain than this. */
const RESPECT_M = 0.5;
const [STEP_AT_M, LONGEST_TRAIL_M, STEP_LIFT_M] = [0.07, 0.45, 0.05];
const M_PER_DEG = 0.003;

/** Where a man stands. His feet stay planted while he moves over them, and then step to catch up. */
export class Footing implements Stance {
  positionM: RoomPoint = [0, 0, 0];
  yawDeg = 0;
  private readonly feet = pair((): Stance => ({ positionM: [0, 0, 0], yawDeg: 0 }));
  private swing: { side: Side; from: Stance; share: number } | null = null;

  constructor(private readonly size: number) {}

  /** From the room's frame to his own, in which he is of the standard height. */
  local(pointM: RoomPoint): Point {
    const [x, y, z] = times(subtract(pointM, this.positionM), 1 / this.size);
    const [sin, cos] = [Math.sin(degToRad(this.yawDeg)), Math.cos(degToRad(this.yawDeg))];
    return [-x * cos - z * sin, y, x * sin - z * cos];
  }

  placeAt({ positionM, yawDeg }: Stance): void {
    [this.positionM, this.yawDeg, this.swing] = [positionM, yawDeg, null];
    pair((side) => Object.assign(ofSide(this.feet, side), this.restOf(side)));
  }

  makeFor(goal: Stance, gait: Gait, captainM: RoomPoint, dtS: number): void {
    const { speedMps, easePerS, turnDegPerS, stepS } = GAITS[gait];
    const ease = 1 - Math.exp(-easePerS * dtS);
    const leftM = distance(this.positionM, goal.positionM);
    const nextM = mix(
      this.positionM,
      goal.positionM,
      Math.min(ease, (speedMps * dtS) / (leftM || 1)),
    );
    const gapM = distance(nextM, captainM);
    const isBarred =
      gait === 'walk' && gapM < RESPECT_M && gapM < distance(this.positionM, captainM);
    // A foot is put down ahead of him, where he is about to be.
    const leadM =
      isBarred || dtS === 0
        ? ([0, 0, 0] as const)
        : times(subtract(nextM, this.positionM), (0.45 * stepS) / dtS);
    if (!isBarred) this.positionM = nextM;
    const turnableDeg = Math.min(turnDegPerS * dtS, ease * separationDeg(this.yawDeg, goal.yawDeg));
    this.yawDeg = approachDeg(this.yawDeg, goal.yawDeg, turnableDeg);
    this.step(leadM, dtS / stepS);
  }

  footPoses(): Posture['feet'] {
    return pair((side): FootPose => {
      const { positionM, yawDeg } = ofSide(this.feet, side);
      const [x, , z] = this.local(positionM);
      const liftM =
        this.swing?.side === side ? STEP_LIFT_M * Math.sin(Math.PI * this.swing.share) : 0;
      return { ankleM: [x, HEIGHTS_M.ankle + liftM, z], yawDeg: turnDeg(yawDeg, this.yawDeg) };
    });
  }

  private restOf(side: Side): Stance {
    const { ankleM, yawDeg } = footAtEase(side);
    const [sin, cos] = [Math.sin(degToRad(this.yawDeg)), Math.cos(degToRad(this.yawDeg))];
    const offsetM: Point = [
      ankleM[2] * sin - ankleM[0] * cos,
      0,
      -ankleM[0] * sin - ankleM[2] * cos,
    ];
    return {
      positionM: add(this.positionM, times(offsetM, this.size)),
      yawDeg: this.yawDeg - yawDeg,
    };
  }

  private step(leadM: Point, share: number): void {
    const rests = pair((side) => this.restOf(side));
    const [rightOffM, leftOffM] = pair((side) => {
      const [foot, rest] = [ofSide(this.feet, side), ofSide(rests, side)];
      const offM = distance(foot.positionM, rest.positionM);
      if (offM > LONGEST_TRAIL_M)
        foot.positionM = mix(rest.positionM, foot.positionM, LONGEST_TRAIL_M / offM);
      return offM + M_PER_DEG * separationDeg(foot.yawDeg, rest.yawDeg);
    });
    if (!this.swing && Math.max(rightOffM, leftOffM) > STEP_AT_M) {
      // From a standstill the foot on the side that he is going to leads, or his legs would cross.
      const leftward = this.local(add(this.positionM, leadM))[0];
      const side = leftOffM - rightOffM + 0.3 * leftward > 0 ? 1 : -1;
      this.swing = { side, from: { ...ofSide(this.feet, side) }, share: 0 };
    }
    if (!this.swing) return;
    const { side, from } = this.swing;
    const [foot, rest] = [ofSide(this.feet, side), ofSide(rests, side)];
    const eased = smoothstep((this.swing.share += share));
    foot.positionM = mix(from.positionM, add(rest.positionM, leadM), eased);
    foot.yawDeg = lerpDeg(from.yawDeg, rest.yawDeg, eased);
    if (this.swing.share >= 1) this.swing = null;
  }
}
