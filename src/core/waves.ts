import { readCurve } from './acoustics/medium';
import { degToRad } from './angles';
import { lerpTable } from './numbers';
import type { Sea } from './reports';
import { WAVES } from './tuning/sea';

const GRAVITY_MPS2 = 9.81;
const GOLDEN_ANGLE_RAD = Math.PI * (3 - Math.sqrt(5));

/** Adds amplitude · sin(eastRadPerM · east + northRadPerM · north − radPerS · time + phase). */
export interface WaveComponent {
  amplitudeM: number;
  eastRadPerM: number;
  northRadPerM: number;
  radPerS: number;
  phaseRad: number;
}

export function significantHeightM(seaState: number): number {
  return lerpTable(WAVES.significantHeightM, seaState);
}

/** The significant height of a fully grown Pierson–Moskowitz sea, for each (m/s)² of wind. */
const HEIGHT_PER_WIND_SQUARED = 0.0213;

export const grownHeightM = (windMps: number): number => HEIGHT_PER_WIND_SQUARED * windMps ** 2;

export const windOfSeaMps = (seaState: number): number =>
  Math.sqrt(significantHeightM(seaState) / HEIGHT_PER_WIND_SQUARED);

export function seaStateOfWind(windMps: number): number {
  const states = WAVES.significantHeightM.map((heightM, state) => [heightM, state] as const);
  return readCurve(states, grownHeightM(windMps));
}

/**
 * The sea as a few deep-water wave trains, longest first, weighted by the Pierson–Moskowitz
 * spectrum. The sea state sets only their amplitudes and the wind holds its direction through a
 * patrol, so no crest jumps as the sea builds, however far from the origin it is.
 */
export function waveComponents(sea: Sea): WaveComponent[] {
  const heightM = significantHeightM(sea.seaState);
  const peakM = WAVES.peakWavelengthM + WAVES.peakWavelengthPerHeight * heightM;
  const weights = WAVES.trains.map(
    ({ wavelengthM }) => wavelengthM * Math.exp(-0.625 * (wavelengthM / peakM) ** 2),
  );
  // The significant height is four standard deviations of the surface.
  const variance = weights.reduce((sum, weight) => sum + (weight * weight) / 2, 0);
  const metresPerWeight = heightM / 4 / Math.sqrt(variance);

  return WAVES.trains.map(({ wavelengthM, offWindDeg }, index) => {
    const radPerM = (2 * Math.PI) / wavelengthM;
    const towardRad = degToRad(sea.windFromDeg + 180 + offWindDeg);
    return {
      amplitudeM: weights[index] * metresPerWeight,
      eastRadPerM: radPerM * Math.sin(towardRad),
      northRadPerM: radPerM * Math.cos(towardRad),
      radPerS: Math.sqrt(GRAVITY_MPS2 * radPerM),
      phaseRad: index * GOLDEN_ANGLE_RAD,
    };
  });
}

/** The surface above mean sea level. Time is the tick times `TICK_S`. */
export function waveHeightM(
  components: readonly WaveComponent[],
  eastM: number,
  northM: number,
  timeS: number,
): number {
  let heightM = 0;
  for (const wave of components) {
    const travelRad = wave.eastRadPerM * eastM + wave.northRadPerM * northM - wave.radPerS * timeS;
    heightM += wave.amplitudeM * Math.sin(travelRad + wave.phaseRad);
  }
  return heightM;
}
