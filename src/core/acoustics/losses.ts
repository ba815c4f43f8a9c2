import { dbToPower } from '../decibels';
import type { Bottom } from './medium';

/** Thorp's formula, as Jensen and others give it in Computational Ocean Acoustics. */
export function absorptionDbPerKm(frequencyHz: number): number {
  const squared = (frequencyHz / 1000) ** 2;
  return 0.0033 + squared * (0.11 / (1 + squared) + 44 / (4100 + squared) + 0.0003);
}

/** However rough a boundary is, this share of what it scatters still goes on its way. */
const SCATTERED_FORWARD = 0.3;

/** The share of its power that a ray keeps at a rough boundary, by Rayleigh's parameter. */
export function roughReflectance(roughnessM: number, wavelengthM: number, sine: number): number {
  if (roughnessM === 0) return 1;
  const phaseRad = (4 * Math.PI * roughnessM * sine) / wavelengthM;
  return SCATTERED_FORWARD + (1 - SCATTERED_FORWARD) * Math.exp(-phaseRad * phaseRad);
}

const DB_PER_WAVELENGTH_OF_UNIT_LOSS = 40 * Math.PI * Math.LOG10E;

/** Rayleigh's coefficient for power, at a grazing angle of this sine. */
export function bottomReflectance(bottom: Bottom, waterMps: number, sine: number): number {
  const index = waterMps / bottom.speedMps;
  const loss = bottom.lossDbPerWavelength / DB_PER_WAVELENGTH_OF_UNIT_LOSS;
  // The square of the vertical wavenumber in the bottom, which is complex, and then its root.
  const real = index * index * (1 - loss * loss) - (1 - sine * sine);
  const imaginary = 2 * index * index * loss;
  const size = Math.sqrt(real * real + imaginary * imaginary);
  const rootReal = Math.sqrt(Math.max(0, size + real) / 2);
  const inWater = bottom.densityRatio * sine;
  const shared = inWater * inWater + size;
  const crossed = 2 * inWater * rootReal;
  return shared === 0 ? 0 : (shared - crossed) / (shared + crossed);
}

/** A notional figure, for each m/s of wind at 1 kHz. It grows with the root of the frequency. */
const BUBBLES_DB_PER_MPS = 0.2;

/** The share of its power that a ray keeps in passing through the bubbles under the waves. */
export const bubbleTransmittance = (windMps: number, frequencyHz: number): number =>
  dbToPower(-BUBBLES_DB_PER_MPS * windMps * Math.sqrt(frequencyHz / 1000));
