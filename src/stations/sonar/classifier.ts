import type { SoundClass } from '../../core/reports';
import {
  bladeRateFromSpeedHz,
  cleanSpectrumDb,
  SPECTRUM_BINS,
  speedFromBladeRateMps,
} from '../../core/spectrum';
import { PROFILER, SIGNATURES } from '../../core/tuning/signatures';
import { knotsToMps } from '../../core/units';

export interface Classification {
  sound: SoundClass;
  /** 0 to 1. */
  confidence: number;
  /** Zero for a thing with no screw. */
  bladeRateHz: number;
  speedMps: number | null;
}

/** One page of the signature library, scaled to unit length. */
interface Picture {
  bladeRateHz: number;
  shape: Float64Array;
}

interface Match {
  sound: SoundClass;
  bladeRateHz: number;
  /** The part of the spectrum's sum of squares that the picture explains, in dB². */
  explained: number;
}

const SOUNDS = Object.keys(SIGNATURES) as SoundClass[];

/** The ratio between neighbouring speeds in the library. */
const SPEED_STEP = 1.06;
/** A faint noise shows only its peaks, so the library has a volume for each step of loudness. */
const LOUDNESS_STEP_DB = 6;
const LOUDEST_VOLUME = 10;
/** Noise alone seldom fits any picture by more than this many standard errors. */
const LEAST_STANDARD_ERRORS = 4;
/** Bins are not truly independent evidence, so the odds are tempered by this much. */
const TEMPER = 3;

const volumes = new Map<number, Picture[][]>();

function drawPictures(sound: SoundClass, excessDb: number): Picture[] {
  const { slowestKt, fastestKt } = SIGNATURES[sound];
  const steps = fastestKt === 0 ? 0 : Math.log(fastestKt / slowestKt) / Math.log(SPEED_STEP);
  return Array.from({ length: Math.ceil(steps) + 1 }, (_, step) => {
    const bladeRateHz = bladeRateFromSpeedHz(sound, knotsToMps(slowestKt * SPEED_STEP ** step));
    const levelsDb = cleanSpectrumDb([{ sound, bladeRateHz, excessDb }]);
    const length = Math.hypot(...levelsDb);
    return { bladeRateHz, shape: Float64Array.from(levelsDb, (levelDb) => levelDb / length) };
  });
}

function volumeFor(peakDb: number): Picture[][] {
  const step = Math.round((peakDb - PROFILER.peakGainDb) / LOUDNESS_STEP_DB);
  const number = Math.min(LOUDEST_VOLUME, Math.max(0, step));
  let volume = volumes.get(number);
  if (volume === undefined) {
    volume = SOUNDS.map((sound) => drawPictures(sound, number * LOUDNESS_STEP_DB));
    volumes.set(number, volume);
  }
  return volume;
}

function overlap(levelsDb: Float64Array, shape: Float64Array): number {
  let sum = 0;
  for (let bin = 0; bin < SPECTRUM_BINS; bin++) sum += levelsDb[bin] * shape[bin];
  return Math.max(0, sum);
}

function bestMatch(levelsDb: Float64Array, sound: SoundClass, pictures: Picture[]): Match {
  const overlaps = pictures.map((picture) => overlap(levelsDb, picture.shape));
  const peak = Math.max(...overlaps);
  const best = overlaps.indexOf(peak);
  let stepsOff = 0;
  if (best > 0 && best < overlaps.length - 1) {
    // The top of the parabola through three neighbours reads between the library's speeds.
    const [slower, faster] = [overlaps[best - 1], overlaps[best + 1]];
    stepsOff = (faster - slower) / (2 * (2 * peak - slower - faster));
  }
  const bladeRateHz = pictures[best].bladeRateHz * SPEED_STEP ** stepsOff;
  return { sound, bladeRateHz, explained: peak * peak };
}

/** Matches a noisy spectrum against the signature library. Null if it shows only background. */
export function classify(levelsDb: readonly number[]): Classification | null {
  const levels = new Float64Array(levelsDb);
  const volume = volumeFor(Math.max(...levelsDb));
  const matches = SOUNDS.map((sound, index) => bestMatch(levels, sound, volume[index]));
  const best = matches.reduce((most, match) => (match.explained > most.explained ? match : most));
  const backgroundExplains = (LEAST_STANDARD_ERRORS * PROFILER.noiseDb) ** 2;
  if (best.explained < backgroundExplains) return null;

  // What the best picture leaves over counts as noise, so two noises at once lower the confidence.
  const leftOver = overlap(levels, levels) - best.explained;
  const variance = Math.max(PROFILER.noiseDb ** 2, leftOver / SPECTRUM_BINS);
  const oddsOf = (explained: number): number =>
    Math.exp((explained - best.explained) / (2 * TEMPER * variance));
  const odds = matches.reduce((sum, match) => sum + oddsOf(match.explained), 0);
  const unaccounted = (variance - PROFILER.noiseDb ** 2) * SPECTRUM_BINS;
  const fit = best.explained / (best.explained + leftOver / 2 + unaccounted);
  return {
    sound: best.sound,
    confidence: Math.min(1, fit / (odds + oddsOf(backgroundExplains))),
    bladeRateHz: best.bladeRateHz,
    speedMps: speedFromBladeRateMps(best.sound, best.bladeRateHz),
  };
}
