import type { SoundClass } from '../reports';

export interface Signature {
  /** Propeller blades passing in a second, for each knot. Zero for a thing with no screw. */
  bladeHzPerKt: number;
  /** The speeds for which the signature library holds a picture. */
  slowestKt: number;
  fastestKt: number;
  /** Tones at multiples of the blade rate. Levels are below the signature's peak. */
  lines: readonly { timesBladeRate: number; levelDb: number; widthOctaves: number }[];
  /** Broad noise that stays put whatever the speed. */
  humps: readonly { centreHz: number; levelDb: number; widthOctaves: number }[];
}

/** A width is from a peak's centre to where it has fallen by 3 dB. */
export const SIGNATURES: Readonly<Record<SoundClass, Signature>> = {
  merchant: {
    bladeHzPerKt: 0.6,
    slowestKt: 2,
    fastestKt: 15,
    lines: [
      { timesBladeRate: 1, levelDb: 0, widthOctaves: 0.11 },
      { timesBladeRate: 2, levelDb: -2, widthOctaves: 0.11 },
      { timesBladeRate: 3, levelDb: -5, widthOctaves: 0.11 },
      { timesBladeRate: 5, levelDb: -8, widthOctaves: 0.11 },
    ],
    humps: [{ centreHz: 45, levelDb: -14, widthOctaves: 1.4 }],
  },
  warship: {
    bladeHzPerKt: 0.75,
    slowestKt: 4,
    fastestKt: 28,
    lines: [
      { timesBladeRate: 1, levelDb: -8, widthOctaves: 0.11 },
      { timesBladeRate: 24, levelDb: -6, widthOctaves: 0.12 },
      { timesBladeRate: 48, levelDb: 0, widthOctaves: 0.16 },
    ],
    humps: [{ centreHz: 600, levelDb: -13, widthOctaves: 1.2 }],
  },
  submarine: {
    bladeHzPerKt: 1,
    slowestKt: 2.5,
    fastestKt: 16,
    lines: [{ timesBladeRate: 12, levelDb: -1, widthOctaves: 0.11 }],
    humps: [],
  },
  torpedo: {
    bladeHzPerKt: 2.4,
    slowestKt: 26,
    fastestKt: 48,
    lines: [{ timesBladeRate: 15, levelDb: 0, widthOctaves: 0.09 }],
    humps: [{ centreHz: 1400, levelDb: -22, widthOctaves: 0.8 }],
  },
  trawler: {
    bladeHzPerKt: 1.6,
    slowestKt: 3,
    fastestKt: 11,
    lines: [
      { timesBladeRate: 3, levelDb: -4, widthOctaves: 0.11 },
      { timesBladeRate: 6, levelDb: 0, widthOctaves: 0.11 },
      { timesBladeRate: 12, levelDb: -5, widthOctaves: 0.11 },
    ],
    humps: [{ centreHz: 220, levelDb: -12, widthOctaves: 0.8 }],
  },
  noisemaker: {
    bladeHzPerKt: 0,
    slowestKt: 0,
    fastestKt: 0,
    lines: [],
    humps: [{ centreHz: 100, levelDb: -4, widthOctaves: 12 }],
  },
  whale: {
    bladeHzPerKt: 0,
    slowestKt: 0,
    fastestKt: 0,
    lines: [],
    humps: [
      { centreHz: 20, levelDb: -3, widthOctaves: 0.22 },
      { centreHz: 280, levelDb: 0, widthOctaves: 0.35 },
    ],
  },
};

export const PROFILER = {
  lowestHz: 2,
  highestHz: 2048,
  /** A signature's peak stands this far above the background when the noise is barely heard. */
  peakGainDb: 5,
  /** The standard error of each bin in one second's spectrum. */
  noiseDb: 1.6,
} as const;
