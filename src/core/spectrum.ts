import { dbToPower, powerToDb } from './decibels';
import { nearestWithin } from './numbers';
import type { SoundClass, Voice } from './reports';
import { PROFILER, SIGNATURES } from './tuning/signatures';
import { knotsToMps, mpsToKnots } from './units';

export const SPECTRUM_BINS = 64;

const BINS_PER_OCTAVE = (SPECTRUM_BINS - 1) / Math.log2(PROFILER.highestHz / PROFILER.lowestHz);

/** Where a signature has nothing: too faint to show above any background. */
const SILENT_DB = -90;

/** The middle of a bin. Bins are evenly spaced in pitch, from 2 Hz to 2 kHz. */
export function binHz(bin: number): number {
  return PROFILER.lowestHz * 2 ** (bin / BINS_PER_OCTAVE);
}

export function bladeRateFromSpeedHz(sound: SoundClass, speedMps: number): number {
  return SIGNATURES[sound].bladeHzPerKt * mpsToKnots(speedMps);
}

/** The turn count. Null for a thing with no screw. */
export function speedFromBladeRateMps(sound: SoundClass, bladeRateHz: number): number | null {
  const { bladeHzPerKt } = SIGNATURES[sound];
  return bladeHzPerKt === 0 ? null : knotsToMps(bladeRateHz / bladeHzPerKt);
}

function raisePeak(levelsDb: number[], hz: number, peakDb: number, widthOctaves: number): void {
  const centreBin = Math.log2(hz / PROFILER.lowestHz) * BINS_PER_OCTAVE;
  const widthBins = widthOctaves * BINS_PER_OCTAVE;
  for (let bin = 0; bin < SPECTRUM_BINS; bin++) {
    const widthsOff = (bin - centreBin) / widthBins;
    const levelDb = peakDb - 3 * widthsOff * widthsOff;
    if (levelDb > levelsDb[bin]) levelsDb[bin] = levelDb;
  }
}

/** The shape of a noise, bin by bin, with its peak near 0 dB. */
export function signatureDb(sound: SoundClass, bladeRateHz: number): number[] {
  const levelsDb = new Array<number>(SPECTRUM_BINS).fill(SILENT_DB);
  const { lines, humps } = SIGNATURES[sound];
  for (const hump of humps) raisePeak(levelsDb, hump.centreHz, hump.levelDb, hump.widthOctaves);
  for (const line of lines) {
    raisePeak(levelsDb, line.timesBladeRate * bladeRateHz, line.levelDb, line.widthOctaves);
  }
  return levelsDb;
}

/** What the profiler would show of these noises, above the background, if it had no noise. */
export function cleanSpectrumDb(voices: readonly Voice[]): number[] {
  const powers = new Array<number>(SPECTRUM_BINS).fill(1);
  for (const voice of voices) {
    const shapeDb = signatureDb(voice.sound, voice.bladeRateHz);
    const peakDb = voice.excessDb + PROFILER.peakGainDb;
    for (let bin = 0; bin < SPECTRUM_BINS; bin++) {
      if (shapeDb[bin] > SILENT_DB) powers[bin] += dbToPower(peakDb + shapeDb[bin]);
    }
  }
  return powers.map(powerToDb);
}

export function nearestByPitch<Item extends { hz: number }>(
  items: readonly Item[],
  hz: number,
  withinHz: number,
): Item | undefined {
  return nearestWithin(items, withinHz, (item) => Math.abs(item.hz - hz));
}
