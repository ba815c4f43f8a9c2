import { profileOf, usualMixedM } from '../../../src/core/acoustics/profile';
import { mediumOf } from '../../../src/core/acoustics/waters';
import { almanacOf } from '../../../src/core/atlas/almanac';
import type { Place } from '../../../src/core/atlas/place';
import { seabedDepthM } from '../../../src/core/atlas/seabed';
import { pointAt } from '../../../src/core/geometry';
import { DIFFICULTIES } from '../../../src/core/tuning/difficulty';
import { seaStateOfWind } from '../../../src/core/waves';
import { bearingText } from '../../../src/core/words';
import type { SoundCase } from './cases';

export interface RealSea {
  place: Place;
  month: number;
  /** The source's, in metres. */
  depth: number;
  hz: number;
  bearing: number;
  /** In kilometres. */
  range: number;
}

const ORIGIN = { eastM: 0, northM: 0 };
const SEABED_STEPS = 120;
const RANGE_STEPS = 80;
const DEPTHS_M = [5, 15, 30, 45, 60, 80, 100, 125, 150, 200, 250];

function nameOf({ place: { latDeg, lonDeg }, month, bearing }: RealSea): string {
  const monthName = new Date(2000, month - 1).toLocaleString('en-GB', { month: 'long' });
  const longitude = `${Math.abs(lonDeg)}°${lonDeg < 0 ? 'W' : 'E'}`;
  return `${latDeg}°N ${longitude} in ${monthName}, toward ${bearingText(bearing)}°`;
}

/** The almanac's water and the usual wind, over the true seabed. Needs the atlas. */
export function caseInRealSea(sea: RealSea): SoundCase {
  const { place, month, depth, hz, bearing, range } = sea;
  const bedM = seabedDepthM(place, ORIGIN);
  if (bedM <= 0) throw new Error('--place is on land. A longitude west is negative.');
  if (depth >= bedM)
    throw new Error(
      `--depth ${depth} is under the seabed, which lies at ${Math.floor(bedM)} m there.`,
    );

  const seabed = Array.from({ length: SEABED_STEPS + 1 }, (_, step) => {
    const rangeM = (1000 * range * step) / SEABED_STEPS;
    return [rangeM, Math.max(0, seabedDepthM(place, pointAt(ORIGIN, bearing, rangeM)))] as const;
  });
  const { levels, windMps } = almanacOf(place, month);
  const stepC = DIFFICULTIES.commander.layerStepC;
  const soundSpeed = profileOf(levels, { mixedM: usualMixedM(levels), stepC, warmingC: 0 });
  const deepestM = Math.max(...seabed.map(([, depthM]) => depthM));
  return {
    ...mediumOf(soundSpeed, seabed, seaStateOfWind(windMps)),
    id: nameOf(sea),
    frequencyHz: hz,
    sourceDepthM: depth,
    depthsM: DEPTHS_M.filter((depthM, index) => index === 0 || depthM < deepestM),
    rangesM: Array.from(
      { length: RANGE_STEPS },
      (_, step) => (1000 * range * (step + 1)) / RANGE_STEPS,
    ),
  };
}
