import { degToRad } from '../../core/angles';
import {
  horizontalRangeM,
  pointAt,
  trueBearingDeg,
  type Point,
  type Position,
} from '../../core/geometry';
import { lerp } from '../../core/numbers';
import { gaussianAt } from '../../core/random';
import { CLUE_ERRORS, PLOTTING } from '../../core/tuning/enemies';
import { pointOf } from '../bodies';
import type { Fix, Lead } from './fix';

/**
 * What an observer makes of a thing: the truth, with that clue's errors. Range and depth take
 * theirs from a key of their own, which can stay the same from one clue to the next.
 */
export function estimate(
  observer: Point,
  thing: Position,
  clue: keyof typeof CLUE_ERRORS,
  keys: { bearing: number; judgement: number },
  atS: number,
): Lead {
  const errors = CLUE_ERRORS[clue];
  const bearingDeg = trueBearingDeg(observer, thing) + errors.bearingDeg * gaussianAt(keys.bearing);
  const misjudged = Math.exp(errors.rangeShare * gaussianAt(keys.judgement, 2));
  const rangeM = horizontalRangeM(observer, thing) * misjudged;
  const errorM = rangeM * Math.hypot(errors.rangeShare, degToRad(errors.bearingDeg));
  const { eastM, northM } = pointAt(observer, bearingDeg, rangeM);
  return {
    eastM,
    northM,
    depthM: Math.max(0, thing.depthM + errors.depthM * gaussianAt(keys.judgement, 3)),
    eastMps: 0,
    northMps: 0,
    errorM: Math.max(PLOTTING.leastErrorM, errorM),
    atS,
    kind: clue,
    from: pointOf(observer),
  };
}

/** Where the plot puts the boat at some later time. */
export function reckon(plot: Fix, timeS: number): Position {
  const runS = Math.min(PLOTTING.reckonS, timeS - plot.atS);
  return {
    eastM: plot.eastM + plot.eastMps * runS,
    northM: plot.northM + plot.northMps * runS,
    depthM: plot.depthM,
  };
}

export function errorNowM(plot: Fix, timeS: number): number {
  return plot.errorM + PLOTTING.errorGrowthMps * (timeS - plot.atS);
}

function fixOf({ eastM, northM, depthM, eastMps, northMps, errorM, atS }: Fix): Fix {
  return { eastM, northM, depthM, eastMps, northMps, errorM, atS };
}

/** An alpha-beta tracker that weighs each clue by its error, and starts afresh when far out. */
export function mergeClue(plot: Fix | null, clue: Fix): Fix {
  if (plot === null) return fixOf(clue);
  const expected = reckon(plot, clue.atS);
  const plotErrorM = errorNowM(plot, clue.atS);
  const bothErrorsM = Math.hypot(plotErrorM, clue.errorM);
  if (horizontalRangeM(expected, clue) > PLOTTING.freshStartErrors * bothErrorsM)
    return fixOf(clue);

  const weight = (plotErrorM / bothErrorsM) ** 2;
  const gapS = clue.atS - plot.atS;
  const tracking = Math.max(plot.errorM, clue.errorM) < PLOTTING.trackableErrorM;
  const gainPerS = tracking ? (weight * PLOTTING.velocityGain) / PLOTTING.smoothingS : 0;
  const velocityMps = (oldMps: number, surpriseM: number): number =>
    gapS > PLOTTING.trackableGapS ? 0 : oldMps + gainPerS * surpriseM;
  return {
    eastM: lerp(expected.eastM, clue.eastM, weight),
    northM: lerp(expected.northM, clue.northM, weight),
    depthM: lerp(plot.depthM, clue.depthM, weight),
    eastMps: velocityMps(plot.eastMps, clue.eastM - expected.eastM),
    northMps: velocityMps(plot.northMps, clue.northM - expected.northM),
    errorM: Math.min(plotErrorM, clue.errorM),
    atS: clue.atS,
  };
}
