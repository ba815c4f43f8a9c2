import { createFitter, type Fit } from './fit';
import { FARTHEST_RANGE_M, NEAREST_RANGE_M, rangeBelief } from './priors';
import type { Measurements } from './track';
import { totalWeight, velocitiesOf } from './velocities';

/** A fit that stands for a band of ranges. */
export interface Hypothesis {
  fit: Fit;
  nearM: number;
  farM: number;
  /** Of the band's probability, up to the constant in `Fit.logEvidence`. */
  logMass: number;
}

const COARSE_RANGES = 12;
const MAX_REFINEMENTS = 24;
/** A range this much less likely than the best, in natural logarithms, is out of the running. */
const NEGLIGIBLE = 7;

/** Log-spaced, and stretched if a fix says that the target lies outside the usual limits. */
function coarseRangesM({ fixes }: Measurements): number[] {
  const fixM = fixes.at(-1)?.rangeM;
  const nearestM = Math.min(NEAREST_RANGE_M, (fixM ?? Infinity) / 2);
  const farthestM = Math.max(FARTHEST_RANGE_M, (fixM ?? 0) * 1.5);
  return Array.from(
    { length: COARSE_RANGES },
    (_, index) => nearestM * (farthestM / nearestM) ** (index / (COARSE_RANGES - 1)),
  );
}

/**
 * Fits the track at a ladder of ranges, and halves the rungs around the likely ones until at least
 * `resolution` of them are in the running. The result is in order of range.
 */
export function sweepRanges(
  measured: Measurements,
  zigTimeS: number,
  resolution: number,
): Hypothesis[] {
  const fitAt = createFitter(measured, zigTimeS);
  const rungAt = (rangeM: number): { fit: Fit; logDensity: number } => {
    const fit = fitAt(rangeM);
    const belief = rangeBelief(rangeM) * totalWeight(velocitiesOf(fit));
    return { fit, logDensity: fit.logEvidence + Math.log(belief) };
  };

  let rungs = coarseRangesM(measured).map(rungAt);
  for (let round = 0; round < MAX_REFINEMENTS; round++) {
    const best = rungs.reduce((most, rung) => Math.max(most, rung.logDensity), -Infinity);
    const running = rungs.map((rung) => rung.logDensity > best - NEGLIGIBLE);
    if (running.filter(Boolean).length >= resolution) break;
    const finer = [rungs[0]];
    for (let index = 1; index < rungs.length; index++) {
      if (running[index - 1] || running[index]) {
        finer.push(rungAt(Math.sqrt(rungs[index - 1].fit.rangeM * rungs[index].fit.rangeM)));
      }
      finer.push(rungs[index]);
    }
    rungs = finer;
  }

  return rungs.map(({ fit, logDensity }, index) => {
    const nearM = Math.sqrt(fit.rangeM * rungs[Math.max(0, index - 1)].fit.rangeM);
    const farM = Math.sqrt(fit.rangeM * rungs[Math.min(rungs.length - 1, index + 1)].fit.rangeM);
    return { fit, nearM, farM, logMass: logDensity + Math.log(Math.log(farM / nearM)) };
  });
}

export function bestFit(hypotheses: readonly Hypothesis[]): Fit {
  return hypotheses.reduce((best, next) => (next.fit.cost < best.fit.cost ? next : best)).fit;
}

export function logTotalMass(hypotheses: readonly Hypothesis[]): number {
  const most = hypotheses.reduce((best, next) => Math.max(best, next.logMass), -Infinity);
  return most + Math.log(hypotheses.reduce((sum, next) => sum + Math.exp(next.logMass - most), 0));
}
