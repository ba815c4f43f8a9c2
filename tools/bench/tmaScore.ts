import { median } from '../../src/core/numbers';
import { separationDeg } from '../../src/core/angles';
import { solveTma } from '../../src/core/tma/solve';
import type { BearingObservation, KnownSpeed, TmaSolution } from '../../src/core/tma/types';
import { mpsToKnots } from '../../src/core/units';
import type { TmaCase } from './tmaCases';

export type Estimate = Pick<TmaSolution, 'rangeM' | 'courseDeg' | 'speedMps'>;

export interface MedianErrors {
  rangePercent: number;
  courseDeg: number;
  speedKt: number;
}

/** For generated cases, which always have enough bearings. */
export function solveCase(
  bearings: readonly BearingObservation[],
  speed?: KnownSpeed,
): TmaSolution {
  const solution = solveTma(bearings, speed);
  if (!solution) throw new Error('A generated case had too few bearings to solve.');
  return solution;
}

const solutions = new WeakMap<TmaCase, TmaSolution>();

/** Scoring asks several things of one case, which need be solved only once. */
export function solutionOf(asked: TmaCase): TmaSolution {
  const solution = solutions.get(asked) ?? solveCase(asked.bearings, asked.speed);
  solutions.set(asked, solution);
  return solution;
}

export function medianErrors(
  cases: readonly TmaCase[],
  solve?: (bearings: readonly BearingObservation[]) => Estimate,
): MedianErrors {
  const pairs = cases.map((each) => [solve?.(each.bearings) ?? solutionOf(each), each.truth]);
  return {
    rangePercent: median(
      pairs.map(([got, truth]) => 100 * Math.abs(got.rangeM / truth.rangeM - 1)),
    ),
    courseDeg: median(pairs.map(([got, truth]) => separationDeg(got.courseDeg, truth.courseDeg))),
    speedKt: median(
      pairs.map(([got, truth]) => mpsToKnots(Math.abs(got.speedMps - truth.speedMps))),
    ),
  };
}

export function percentOf(
  cases: readonly TmaCase[],
  holds: (solution: TmaSolution, truth: TmaCase['truth']) => boolean,
): number {
  const held = cases.filter((each) => holds(solutionOf(each), each.truth));
  return (100 * held.length) / cases.length;
}

export function intervalHolds(solution: TmaSolution, truth: TmaCase['truth']): boolean {
  return solution.rangeLowM <= truth.rangeM && truth.rangeM <= solution.rangeHighM;
}
