import { echoReachM, huntingEscort } from '../../../core/acoustics/escortSweep';
import type { Point } from '../../../core/geometry';
import { DEPTH } from '../../../core/tuning/boat';
import { ESCORT } from '../../../core/tuning/enemies';
import { GROUP } from '../../../core/tuning/reasoning';
import type { Ocean } from '../../ocean/ocean';

/** The water that an escort counts on clearing from one place, of a boat at some depth. */
export interface Reach {
  rangeM: number;
  /** She must stop and lower her sonar to get it. */
  isDipped: boolean;
}

/** What the escorts make of the day's water, round one of them. */
export function reachesOf(ocean: Ocean, at: Point, canDip: boolean): (depthM: number) => Reach {
  const escort = huntingEscort(ocean, at);
  const { reachStepM } = GROUP;
  const reaches = Array.from({ length: DEPTH.crushM / reachStepM }, (_, step): Reach => {
    const hullM = echoReachM(ocean, escort, (step + 0.5) * reachStepM);
    const isDipped = canDip && hullM < ESCORT.dip.reachM;
    return { rangeM: isDipped ? ESCORT.dip.reachM : hullM, isDipped };
  });
  return (depthM) => reaches[Math.min(reaches.length - 1, Math.floor(depthM / reachStepM))];
}
