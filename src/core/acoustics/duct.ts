import type { Curve } from './medium';

/** A dip in the speed smaller than this bends no ray far enough to end a duct. */
const LEAST_DIP_MPS = 0.4;

/**
 * Where the speed stops rising, at or below some depth: the floor of the duct that lies there.
 * It is the profile's last point if the speed rises all the way down.
 */
function ductFloor(soundSpeed: Curve, fromDepthM = 0): Curve[number] {
  const below = soundSpeed.filter(([depthM]) => depthM >= fromDepthM);
  let fastest = below[0] ?? soundSpeed[soundSpeed.length - 1];
  for (const point of below) {
    if (point[1] >= fastest[1]) fastest = point;
    else if (point[1] < fastest[1] - LEAST_DIP_MPS) break;
  }
  return fastest;
}

export interface Leak {
  /** Rays that turn above this depth are the duct's. */
  floorM: number;
  nepersPerM: number;
}

export const NO_LEAK: Leak = { floorM: 0, nepersPerM: 0 };

/**
 * A surface duct holds its first mode only above a cut-off, where three eighths of a wave fit
 * across its steepest ray. At the cut-off a third of the power leaks out in each skip, and an
 * octave higher a fiftieth.
 */
export function leakOf(soundSpeed: Curve, frequencyHz: number): Leak {
  const [floorM, floorMps] = ductFloor(soundSpeed);
  const steepestRad = Math.acos(Math.min(1, soundSpeed[0][1] / floorMps));
  if (floorM === 0 || steepestRad === 0) return NO_LEAK;
  const cutOffHz = (9 * floorMps) / (16 * floorM * steepestRad);
  const keptShare = -Math.expm1(-((frequencyHz / cutOffHz) ** 2));
  const skipM = (4 * floorM) / steepestRad;
  return { floorM, nepersPerM: -Math.log(keptShare) / skipM };
}

/** A calm afternoon warms the water no deeper than this, and that skin is not the layer. */
export const WARM_SKIN_M = 12;

/** The sonic layer depth: the foot of the mixed water, under which sound is bent down. */
export const layerDepthOfM = (soundSpeed: Curve): number => ductFloor(soundSpeed, WARM_SKIN_M)[0];
