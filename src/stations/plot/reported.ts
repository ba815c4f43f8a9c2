import { degToRad, radToDeg, wrapDeg } from '../../core/angles';
import { pointAt, targetAngleDeg, trueBearingDeg, type Point } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import { FLAG } from '../../core/tuning/director';
import { knotsToMps, TICK_S } from '../../core/units';
import type { TargetEstimate } from '../fire-control/tdc';
import type { View } from '../state';

export interface Reported extends TargetEstimate {
  /** She is within this, unless she has altered her base course or speed. */
  radiusM: number;
}

/** Flag's last report, run on to now. Null if its wave is over. */
export function reportedConvoy({ plot, score, tick }: View): Reported | null {
  const mark = plot.marks.findLast(({ kind }) => kind === 'convoy');
  if (mark?.kind !== 'convoy' || score.wavesCleared >= score.wave) return null;
  const { courseDeg, speedMps, radiusM } = mark;
  const ageS = tick * TICK_S - mark.seenAtS;
  const strayMps = Math.hypot(knotsToMps(FLAG.speedKt), speedMps * degToRad(FLAG.courseDeg));
  const { eastM, northM } = pointAt(mark, courseDeg, speedMps * ageS);
  return {
    eastM,
    northM,
    headingDeg: courseDeg,
    speedMps,
    radiusM: radiusM + strayMps * ageS,
  };
}

/** The course that meets a ship soonest at this speed, or failing that passes nearest her. */
export function cutOffCourseDeg(own: Point, target: TargetEstimate, speedMps: number): number {
  const intercept = solveIntercept(own, target, speedMps);
  if (intercept) return intercept.courseDeg;
  const bearingDeg = trueBearingDeg(own, target);
  const offBowDeg = targetAngleDeg(own, target);
  if (Math.abs(offBowDeg) > 90) return bearingDeg;
  const offTrackDeg = radToDeg(Math.acos(Math.min(1, speedMps / target.speedMps)));
  return wrapDeg(target.headingDeg - Math.sign(offBowDeg) * offTrackDeg);
}
