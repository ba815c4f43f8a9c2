import { separationDeg } from '../core/angles';
import { horizontalRangeM, type Point } from '../core/geometry';
import type { Pose } from './samples';

/** The TDC's figure less the true one; for the course, the size of the difference. */
export interface BeliefError {
  rangeM: number;
  courseDeg: number;
  speedMps: number;
}

export type Moving = Omit<Pose, 'depthM'>;

export function beliefError(own: Point, believed: Moving, real: Moving): BeliefError {
  return {
    rangeM: horizontalRangeM(own, believed) - horizontalRangeM(own, real),
    courseDeg: separationDeg(believed.headingDeg, real.headingDeg),
    speedMps: believed.speedMps - real.speedMps,
  };
}
