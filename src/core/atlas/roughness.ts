import { lerp, smoothstep } from '../numbers';
import { uniformAt } from '../random';

/** Bumps about 2.8 km, 1 km and 370 m across. Their shares add up to 1. */
const OCTAVES = [
  { perDeg: 40, share: 0.58 },
  { perDeg: 109, share: 0.29 },
  { perDeg: 301, share: 0.13 },
] as const;
/** A degree of longitude against one of latitude, in the middle of these waters. */
const SQUEEZE = 0.44;

function valueNoise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(x - column);
  return lerp(
    lerp(uniformAt(column, row), uniformAt(column + 1, row), across),
    lerp(uniformAt(column, row + 1), uniformAt(column + 1, row + 1), across),
    smoothstep(y - row),
  );
}

/** From -1 to 1. It belongs to the ground, so it is the same on every patrol. */
export function roughnessAt(lonDeg: number, latDeg: number): number {
  let sum = 0;
  for (const { perDeg, share } of OCTAVES)
    sum += share * valueNoise(lonDeg * SQUEEZE * perDeg, latDeg * perDeg);
  return 2 * sum - 1;
}

/** The same, folded into crests and corries, as ice leaves a mountain. */
export function cragginessAt(lonDeg: number, latDeg: number): number {
  let sum = 0;
  for (const { perDeg, share } of OCTAVES)
    sum += share * Math.abs(2 * valueNoise(lonDeg * SQUEEZE * perDeg, latDeg * perDeg) - 1);
  return 0.7 - 1.7 * sum;
}
