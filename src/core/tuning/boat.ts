import type { Telegraph } from '../boat';

export const TELEGRAPH_KT: Readonly<Record<Telegraph, number>> = {
  stop: 0,
  slow: 4,
  half: 8,
  full: 14,
  flank: 20,
};

export const MAX_RUDDER_DEG = 30;

/** Depths are the keel's. */
export const DEPTH = {
  shallowestOrderM: 10,
  deepestOrderM: 300,
  periscopeM: 15,
  /** Shallower than this, the fin shows. */
  broachedM: 13,
  /** Deeper than this, the hull starts to fail. */
  crushM: 250,
} as const;

export const MASTS = {
  /** A mast can be raised at this depth or shallower. */
  raiseDepthM: 18,
  /** An order to go deeper than this strikes the masts. */
  strikeDepthM: 20,
  /** Of each head above the keel. */
  heightM: { scope: 17, snorkel: 16.5 },
  /** Faster than this, the scope throws a feather. */
  featherKt: 6,
  /** Faster than this, the snorkel floods and the diesels stall. */
  snorkelFloodKt: 8,
  dieselStallS: 10,
  /** Faster than this, the scope bends, where the difficulty says so. */
  scopeBendKt: 10,
} as const;

/** H.P. air, in percent of one of the three groups. */
export const AIR = {
  blowPercent: 35,
  /** Added to a blow for each metre of depth. */
  blowPercentPerM: 0.3,
  torpedoPercent: 4,
  /** While the diesels run. */
  rechargePercentPerS: 0.6,
} as const;

export const HULL = {
  lengthM: 90,
  beamM: 8,
  /** From the keel to the top of the fin. */
  heightM: 13,
} as const;

export const HANDLING = {
  shaftMps2: 0.15,
  rudderDegPerS: 10,
  /** At full rudder. */
  turnDegPerS: 3.5,
  /** Slower than this, the rudder loses its grip. */
  steerageKt: 4,
  /** The helmsman's rudder for each degree off the ordered course. */
  helmGain: 3,
  /** The planes begin to bite at the first speed, and give their full rate at the second. */
  planesBiteKt: 1,
  planesFullKt: 6,
  planesMps: 1.5,
  /** What the pumps alone can do. */
  pumpsMps: 0.2,
  planesMps2: 0.6,
  blowMps: 5,
  blowMps2: 1.5,
  /** The planesman eases off this long before the ordered depth. */
  levelOffS: 3,
  /** Pitch for each m/s of climb, and its limit. */
  pitchDegPerMps: 6,
  maxPitchDeg: 22,
  pitchDegPerS: 3,
  /** Heel into a turn, for each m/s² of it. */
  heelDegPerMps2: 14,
} as const;

/** The screws cavitate above this speed, which rises with depth. */
export const CAVITATION = { surfaceKt: 8, metresPerKt: 15 } as const;

export const BATTERY = {
  hotelPercentPerS: 0.005,
  /** Times the square of the speed in knots. */
  motorPercentPerS: 0.0006,
  chargePercentPerS: 0.35,
  /** The diesels draw on the boat's own air for this long when the head valve shuts. */
  valveShutS: 4,
} as const;

export const OXYGEN = { lastsS: 3000, refreshPercentPerS: 1.5 } as const;
