import { NEPERS_PER_DB } from '../decibels';
import { grownHeightM } from '../waves';
import { leakOf, NO_LEAK, type Leak } from './duct';
import { absorptionDbPerKm, bubbleTransmittance } from './losses';
import { readCurve, type Bottom, type Curve, type Medium } from './medium';

/** A medium at one frequency, laid out for tracing. */
export interface Slice {
  /** The edges of its strata, in each of which the speed changes evenly: surface first. */
  depthsM: Float64Array;
  speedsMps: Float64Array;
  /** The seabed's corners, from the source to the end of the slice. */
  bedRangesM: Float64Array;
  bedDepthsM: Float64Array;
  bottom: Bottom;
  wavelengthM: number;
  waveRoughnessM: number;
  bubblesPassShare: number;
  absorbedNepersPerM: number;
  leak: Leak;
}

/** A curve from zero to some end, as two columns. */
function cut(curve: Curve, end: number): [Float64Array, Float64Array] {
  const within = curve.filter(([at]) => at > 0 && at < end);
  const points = [[0, readCurve(curve, 0)], ...within, [end, readCurve(curve, end)]];
  return [Float64Array.from(points, ([at]) => at), Float64Array.from(points, ([, value]) => value)];
}

export function sliceOf(medium: Medium, frequencyHz: number, lengthM: number): Slice {
  const [bedRangesM, bedDepthsM] = cut(medium.seabed, lengthM);
  const deepestM = bedDepthsM.reduce((most, depthM) => Math.max(most, depthM));
  // The last stratum ends inside the seabed, so that every ray meets the seabed first.
  const [depthsM, speedsMps] = cut(medium.soundSpeed, deepestM + 1);
  return {
    depthsM,
    speedsMps,
    bedRangesM,
    bedDepthsM,
    bottom: medium.bottom,
    wavelengthM: speedsMps[0] / frequencyHz,
    waveRoughnessM: grownHeightM(medium.windMps ?? 0) / 4,
    bubblesPassShare: bubbleTransmittance(medium.windMps ?? 0, frequencyHz),
    absorbedNepersPerM: (absorptionDbPerKm(frequencyHz) * NEPERS_PER_DB) / 1000,
    leak: medium.ductLeaks ? leakOf(medium.soundSpeed, frequencyHz) : NO_LEAK,
  };
}
