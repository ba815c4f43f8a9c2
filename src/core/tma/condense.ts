import { degToRad } from '../angles';
import { TYPICAL_NOISE_DEG } from './priors';
import {
  noiseOf,
  quickMedian,
  splitIntoRuns,
  wildLimit,
  withoutWild,
  type Sampled,
} from './series';
import { bestFit, sweepRanges } from './sweep';
import {
  eastOffsetM,
  missRad,
  NO_ZIG,
  northOffsetM,
  predictedBearingRad,
  sightOf,
  type Measurements,
  type Sight,
  type Track,
} from './track';

const ROUGH_NOISE_RAD = degToRad(1.5);
const TYPICAL_NOISE_RAD = degToRad(TYPICAL_NOISE_DEG);
const LEAST_NOISE_RAD = degToRad(0.05);

/** A sight, and how far it lies to the right of the rough track. */
type Miss = Sampled<Sight>;

/** The real bearing in the middle of a run's values, which is never a wild one. */
function middleSight(run: readonly Sight[]): Sight {
  let [east, north] = [0, 0];
  for (const sight of run) {
    east += sight.sine;
    north += sight.cosine;
  }
  const offsetsRad = run.map((sight) => missRad(sight, east, north));
  return run[offsetsRad.indexOf(quickMedian([...offsetsRad]))];
}

/** Averages misses rather than bearings, so that curves in either track leave no bias. */
function average(run: readonly Miss[], reference: Track): Miss {
  const centre = { timeS: 0, eastM: 0, northM: 0 };
  let meanRad = 0;
  for (const { reading: sight, value } of run) {
    centre.timeS += sight.timeS / run.length;
    centre.eastM += sight.eastM / run.length;
    centre.northM += sight.northM / run.length;
    meanRad += value / run.length;
  }
  const bearingRad = predictedBearingRad(reference, centre) + meanRad;
  return { reading: sightOf(centre, bearingRad, run.length), value: meanRad };
}

/** Drops the wild bearings, measures the noise, and averages the rest into a few dozen sights. */
export function condense(sights: readonly Sight[]): Pick<Measurements, 'sights' | 'noiseRad'> {
  const middles = splitIntoRuns(sights, (sight) => sight.timeS).map(middleSight);
  const rough = {
    sights: middles,
    noiseRad: ROUGH_NOISE_RAD,
    fixes: [],
    lines: [],
    knownSpeed: null,
  };
  const reference = bestFit(sweepRanges(rough, NO_ZIG, 3)).track;
  const all = sights.map((sight) => ({
    reading: sight,
    value: missRad(sight, eastOffsetM(reference, sight), northOffsetM(reference, sight)),
  }));
  const misses = withoutWild(all, wildLimit(all, TYPICAL_NOISE_RAD));
  const averages = splitIntoRuns(misses, (miss) => miss.reading.timeS).map((run) =>
    average(run, reference),
  );
  const noiseRad = Math.max(noiseOf(misses, averages, TYPICAL_NOISE_RAD), LEAST_NOISE_RAD);
  return { sights: averages.map((miss) => miss.reading), noiseRad };
}
