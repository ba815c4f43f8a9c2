import type { Point } from '../geometry';
import { TELEGRAPH_KT } from '../tuning/boat';
import { ESCORT } from '../tuning/enemies';
import { ACTIVE, EARS, SHIP_NOISE } from '../tuning/sound';
import { knotsToMps } from '../units';
import { echoExcessDb, listenerOn, type Listener, type NoisyWaters } from './sonarEquation';

// Both sides read the sea with these: the escorts to plan a search, and the boat to slip it.

const RANGE_STEP_M = 200;
/** The spread, in decibels, over which a detection goes from unlikely to likely. */
const DOUBT_DB = 2;
/** Neither bow-on nor beam-on. */
const USUAL_ASPECT_DEG = 45;

export const detectionChance = (excessDb: number): number =>
  1 / (1 + Math.exp(-excessDb / DOUBT_DB));

/** An escort at her hunting speed, heading north. */
export function huntingEscort(waters: NoisyWaters, { eastM, northM }: Point): Listener {
  const noiseDb = SHIP_NOISE.escort.stoppedDb + SHIP_NOISE.escort.dbPerKt * ESCORT.huntKt;
  return listenerOn(waters, { eastM, northM, depthM: 0, headingDeg: 0 }, noiseDb, EARS.escort);
}

/** Her echo from a boat that is creeping away ahead of her. */
export function creepingEchoDb(
  waters: NoisyWaters,
  escort: Listener,
  depthM: number,
  rangeM: number,
): number {
  if (rangeM < ESCORT.blindM || rangeM > ESCORT.holdsToM) return -Infinity;
  const boat = {
    eastM: escort.eastM,
    northM: escort.northM + rangeM,
    depthM,
    headingDeg: USUAL_ASPECT_DEG,
    speedMps: knotsToMps(TELEGRAPH_KT.slow),
  };
  return echoExcessDb(waters, escort, boat, ACTIVE.escortPingDb, ACTIVE.submarineDb);
}

/**
 * How far she can count on such an echo: the chance of one, summed along her range. What lies too
 * near to be seen counts as the nearest that she can see, since she passed that on her way in.
 */
export function echoReachM(waters: NoisyWaters, escort: Listener, depthM: number): number {
  const chanceAt = (rangeM: number): number =>
    detectionChance(creepingEchoDb(waters, escort, depthM, rangeM));
  let reachM = ESCORT.blindM * chanceAt(ESCORT.blindM);
  for (
    let rangeM = ESCORT.blindM + RANGE_STEP_M / 2;
    rangeM < ESCORT.holdsToM;
    rangeM += RANGE_STEP_M
  )
    reachM += RANGE_STEP_M * chanceAt(rangeM);
  return reachM;
}
