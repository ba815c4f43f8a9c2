import { traceLossDb } from '../../../src/core/acoustics/field';
import type { SoundCase } from './cases';

const RAYS = 800;
/** Enough for 100 km of shelf with a point in every metre. It bounds a case's time. */
const MOST_ARCS = 100_000;
/** Less of the fan than this can be lost unnoticed. */
const NOTICED_RAD = 0.01;

export interface Solution {
  id: SoundCase['id'];
  /** By depth and then by range, in the case's own order. */
  lossDb: number[][];
  solveMs: number;
  /** Rays were given up from this range on, so the loss beyond it is too high. */
  doubtfulBeyondM?: number;
}

/** The distinct values in order, and where each of the given ones stands among them. */
function ascending(values: readonly number[]): { sorted: number[]; places: number[] } {
  const sorted = [...new Set(values)].sort((first, second) => first - second);
  const placeOf = new Map(sorted.map((value, place) => [value, place]));
  return { sorted, places: values.map((value) => placeOf.get(value) as number) };
}

export function solve(
  soundCase: SoundCase,
  onProgress?: (share: number) => void,
  rays = RAYS,
): Solution {
  const startMs = performance.now();
  const { id, frequencyHz, sourceDepthM } = soundCase;
  const [depths, ranges] = [ascending(soundCase.depthsM), ascending(soundCase.rangesM)];
  const cut = { nearestM: Infinity, lostRad: 0 };
  const traced = traceLossDb(
    soundCase,
    { depthM: sourceDepthM, frequencyHz },
    { depthsM: depths.sorted, rangesM: ranges.sorted },
    rays,
    {
      mostArcs: MOST_ARCS,
      onProgress,
      onCutShort(rangeM, lostRad) {
        cut.nearestM = Math.min(cut.nearestM, rangeM);
        cut.lostRad += lostRad;
      },
    },
  );
  const lossDb = depths.places.map((row) =>
    ranges.places.map((column) => Math.round(100 * traced[row][column]) / 100),
  );
  const solveMs = Math.round(100 * (performance.now() - startMs)) / 100;
  const doubt = cut.lostRad > NOTICED_RAD && { doubtfulBeyondM: Math.floor(cut.nearestM) };
  return { id, lossDb, solveMs, ...doubt };
}

/** The middles of so many equal parts of a length. */
export const middlesOf = (lengthM: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => (lengthM * (index + 0.5)) / count);
