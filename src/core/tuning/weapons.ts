import type { TorpedoType } from '../boat';
import { knotsToMps, yardsToMetres } from '../units';

export interface TorpedoFacts {
  name: string;
  speedMps: number;
  maxRunM: number;
  /** Zero for no seeker. */
  seekerRangeM: number;
  /** How near the fuze must come: to the ship's side, and to her keel. */
  hitRangeM: number;
  hitDepthM: number;
  deepestLaunchM: number;
}

export const TORPEDOES: Readonly<Record<TorpedoType, TorpedoFacts>> = {
  straight: {
    name: 'straight-runner',
    speedMps: knotsToMps(45),
    maxRunM: yardsToMetres(5000),
    seekerRangeM: 0,
    hitRangeM: 2,
    hitDepthM: 5,
    deepestLaunchM: 60,
  },
  homing: {
    name: 'homing fish',
    speedMps: knotsToMps(35),
    maxRunM: yardsToMetres(6000),
    seekerRangeM: yardsToMetres(1000),
    hitRangeM: yardsToMetres(25),
    hitDepthM: 20,
    deepestLaunchM: 400,
  },
};

/** A straight-runner's pistol may not fire on a glancing blow: never above this angle, and most often end on. */
export const DUDS = { sureDeg: 30, worstChance: 0.7 } as const;

export const SEEKER = {
  /** It listens for screws, which lie this share of her length abaft amidships. */
  screwsShare: 0.48,
  /** It cannot hear a ship slower than this. */
  slowestKt: 1,
  /** Against surface ships its reach falls between these sea states, to this share. */
  clearSeaState: 3,
  worstSeaState: 7,
  worstShare: 0.25,
} as const;

/** A noisemaker on a cable, which an escort streams once she is alerted. A fish bursts on it. */
export const TOWED_DECOY = { asternM: 280, louderDb: 14, streamsInS: 40 } as const;

export const TORPEDO = {
  /** To each side of the nose. */
  seekerConeDeg: 45,
  /** How many times louder, in amplitude, a noise must be to steal the lock. */
  stealRatio: 1.5,
  turnDegPerS: 25,
  depthRateMps: 4,
  /** A fish this near its aim point, about the width of its turning circle, holds its course. */
  aimReachedM: 100,
  wireLengthM: 4000,
  /** The wire parts when the boat goes faster than this. */
  wireBreaksKt: 12,
  pistolArmsM: yardsToMetres(300),
  enemyArmingM: 250,
} as const;

export const STORES = { reloads: 8, noisemakers: 4 } as const;
export const PROBES_CARRIED = 3;

/** A tube is drained for this long before its fish can be changed. */
export const DRAIN_TUBE_S = 4;

export const NOISEMAKER_LASTS_S = 60;

export const DEPTH_CHARGE = {
  sinkMps: 4,
  /** Both from the hull. Between them, the blow falls with the square of the distance. */
  lethalM: 12,
  harmlessM: 120,
  /** Where each of the five falls, from the escort, and how much deeper than her guess it is set. */
  pattern: [
    { aheadM: 0, starboardM: 0, deeperM: 0 },
    { aheadM: -55, starboardM: 0, deeperM: 12 },
    { aheadM: 55, starboardM: 0, deeperM: -12 },
    { aheadM: 0, starboardM: -55, deeperM: -6 },
    { aheadM: 0, starboardM: 55, deeperM: 6 },
  ],
  /** Shallower than this, a charge would wreck the ship that dropped it. */
  shallowestM: 25,
  deepestM: 280,
  /** A pattern falls wide by this standard error each way, and currents add more as it sinks. */
  wideM: 10,
  widerPerM: 0.08,
} as const;
