const METRES_PER_YARD = 0.9144;
export const METRES_PER_NAUTICAL_MILE = 1852;
const MPS_PER_KNOT = METRES_PER_NAUTICAL_MILE / 3600;

export const TICKS_PER_SECOND = 10;
export const TICK_S = 1 / TICKS_PER_SECOND;

export const knotsToMps = (speedKt: number): number => speedKt * MPS_PER_KNOT;
export const mpsToKnots = (speedMps: number): number => speedMps / MPS_PER_KNOT;
export const yardsToMetres = (lengthYd: number): number => lengthYd * METRES_PER_YARD;
export const metresToYards = (lengthM: number): number => lengthM / METRES_PER_YARD;
export const secondsToTicks = (timeS: number): number => Math.round(timeS * TICKS_PER_SECOND);
