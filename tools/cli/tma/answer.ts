import { wrapDeg } from '../../../src/core/angles';
import { solveTma } from '../../../src/core/tma/solve';
import { mpsToKnots } from '../../../src/core/units';
import type { Case } from './cases';
import { doubtOfLog, doubtOfRanges } from './doubts';

export interface Answer {
  id: Case['id'];
  rangeM: number;
  courseDeg: number;
  speedKt: number;
  rangeLowM: number;
  rangeHighM: number;
  ambiguous: boolean;
  solveMs: number;
  bearingDeg: number;
  suggestedCourseDeg: number | null;
  zigTimeS: number | null;
  doubt: string | null;
}

export interface Unsolved {
  id: Case['id'];
  error: string;
}

const rounded = (value: number, places = 0): number => Number(value.toFixed(places));

export function answer(asked: Case): Answer | Unsolved {
  const { id, bearings } = asked;
  const startMs = performance.now();
  const solution = solveTma(bearings);
  const solveMs = performance.now() - startMs;
  if (!solution) return { id, error: 'needs four bearings or more, over at least 10 s' };
  const error = doubtOfLog(asked);
  if (error !== null) return { id, error };

  return {
    id,
    rangeM: rounded(solution.rangeM),
    courseDeg: wrapDeg(rounded(solution.courseDeg, 1)),
    speedKt: rounded(mpsToKnots(solution.speedMps), 2),
    rangeLowM: Math.floor(solution.rangeLowM),
    rangeHighM: Math.ceil(solution.rangeHighM),
    ambiguous: solution.ambiguous,
    solveMs: rounded(solveMs, 3),
    bearingDeg: wrapDeg(rounded(solution.bearingDeg, 1)),
    suggestedCourseDeg: solution.suggestedCourseDeg,
    zigTimeS: solution.zigTimeS === null ? null : rounded(solution.zigTimeS),
    doubt: doubtOfRanges(bearings, solution),
  };
}
