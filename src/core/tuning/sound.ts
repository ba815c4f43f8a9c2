import type { ShipClass } from '../reports';

export const SOUND_SPEED_MPS = 1500;

/** Hydrophones listen low, and sonars ping high. */
export const BAND_HZ = { listening: 1000, pinging: 5000 } as const;

/** Sand on the shelves, silt on the slopes, and clay in the basins. */
export const BOTTOMS = [
  { downToM: 300, speedMps: 1600, densityRatio: 1.9, lossDbPerWavelength: 0.9, roughnessM: 0.2 },
  { downToM: 1200, speedMps: 1550, densityRatio: 1.7, lossDbPerWavelength: 1, roughnessM: 0.2 },
  { downToM: 6000, speedMps: 1520, densityRatio: 1.5, lossDbPerWavelength: 0.2, roughnessM: 0.1 },
] as const;

/** Spectrum levels at 1 kHz, in dB re 1 µPa²/Hz. */
export const AMBIENT = {
  /** Sea states 0 to 6 from Sadowski, NUSC TD 7265 (1984); 7 continues the curve. */
  seaStateDb: [44.8, 52.9, 58.8, 62.4, 64.7, 66.7, 69.4, 71],
  /** The gap is never quieter than its distant shipping and ice. */
  distantDb: 60,
  /** Rain's noise power goes with the square of its strength. */
  downpourDb: 74,
} as const;

/** Source levels are in dB at 1 m. */
export const BOAT_NOISE = {
  stoppedDb: 112,
  dbPerKt: 1.2,
  silentRunningCutDb: 8,
  cavitationAddsDb: 9,
  trimPumpsDb: 123,
  dieselsDb: 130,
  blowDb: 140,
} as const;

export const SHIP_NOISE: Readonly<Record<ShipClass, { stoppedDb: number; dbPerKt: number }>> = {
  freighter: { stoppedDb: 127, dbPerKt: 0.9 },
  tanker: { stoppedDb: 128, dbPerKt: 0.9 },
  escort: { stoppedDb: 125.8, dbPerKt: 0.8 },
  submarine: { stoppedDb: 116, dbPerKt: 1.55 },
  trawler: { stoppedDb: 123, dbPerKt: 0.9 },
};

export const SOURCE_DB = {
  torpedo: 129.5,
  noisemaker: 138,
  whale: 129,
  launch: 134,
  explosion: 143.5,
  breakingUp: 136,
  flooding: 130,
  dud: 132,
} as const;

export interface Ears {
  /** The array's gain, less what the operator needs to notice a noise. */
  gainDb: number;
  /** How far below her own source level a hull's noise reaches her own hydrophones. */
  isolationDb: number;
}

export const EARS = {
  boat: { gainDb: 6.5, isolationDb: 57 },
  escort: { gainDb: 2, isolationDb: 69 },
  submarine: { gainDb: 0, isolationDb: 58 },
  /** No hydrophones: only pings and explosions ring through her plates. */
  merchant: { gainDb: -3, isolationDb: 65 },
  seeker: { gainDb: 6, isolationDb: 64.5 },
} as const satisfies Record<string, Ears>;

/** Astern, a hull is wholly deaf within the first angle, and hears freely outside the second. */
export const BAFFLES = { deafDeg: 15, clearDeg: 25, lossDb: 30 } as const;

export const PASSIVE = {
  bearingErrorDeg: 0.8,
  bearingStepDeg: 0.5,
  /** The standard deviation of a signal's strength from one moment to the next. */
  flickerDb: 1.5,
  /** A noise this far below the threshold still tints the spectrum. */
  faintestVoiceDb: -4,
  mostVoices: 4,
  /** A transient this far above the threshold is as loud as the crew can tell. */
  deafeningDb: 49,
  /** Screws and splashes overhead are heard through the hull this far off, whatever the water. */
  overheadM: 1500,
} as const;

export const ACTIVE = {
  boatPingDb: 202,
  escortPingDb: 190.5,
  /** Listening gear is not tuned to a ping, and takes in this much less of it. */
  interceptLossDb: 51,
  /** Rain's hiss stays loud at a ping's pitch, where other noise has fallen away. A downpour's cost: */
  downpourMasksDb: 12,
  rechargeS: 6,
  maxRangeM: 12_000,
  rangeErrorShare: 0.01,
  bearingErrorDeg: 0.8,
  dopplerErrorMps: 0.15,
  /** The layer's reverberation has built up by this long after the ping reaches it. */
  reverberationS: 0.6,
  /** Target strengths bow-on. Beam-on, a hull returns so much more. */
  surfaceShipDb: 24,
  submarineDb: 16.5,
  whaleDb: 14,
  noisemakerDb: 22,
  beamAddsDb: 4.5,
} as const;

/**
 * The strength of a target that would just be lost in it, if both were as well lit. The patch that
 * a beam covers widens with range, but is struck more glancingly, and the two are taken to cancel.
 */
export const REVERBERATION = {
  wavesDb: 14.2,
  wavesDbPerSeaState: 0.6,
  /** A deep sonar looks level beneath the waves, and each metre down spares it this much, to a limit. */
  sparedDbPerM: 0.06,
  mostSparedDb: 8,
  /** The sand and gravel of the shelves throw back more than the mud below them. */
  sandDb: 20,
  mudDb: 15,
  /** A sonar looks level. This far down its beam has halved, and it never falls by more than so much. */
  beamSine: 0.35,
  sideLobeDb: 25,
  /** An echo that is shifted in pitch can be filtered out of it. */
  dopplerDbPerKt: 0.7,
  mostDopplerDb: 8,
  /** A boat on the bottom stands out from the rocks and wrecks round her by this much less. */
  bottomedDb: 10,
} as const;

/** It reads the speed of sound at every so many metres of depth. */
export const BATHYTHERMOGRAPH = { stepM: 5 } as const;
