import { degToRad, radToDeg } from './angles';
import { OPTICAL_EARTH_RADIUS_M, OPTICS } from './tuning/sea';

/** How far off the horizon lies. Two things see each other within the sum of their horizons. */
export function horizonM(heightM: number): number {
  return Math.sqrt(2 * OPTICAL_EARTH_RADIUS_M * Math.max(0, heightM));
}

/** How much of a ship, from her waterline up, the horizon hides. */
export function hiddenHeightM(eyeHeightM: number, rangeM: number): number {
  const beyondM = Math.max(0, rangeM - horizonM(eyeHeightM));
  return (beyondM * beyondM) / (2 * OPTICAL_EARTH_RADIUS_M);
}

/** The angle filled by the part of a thing that shows above the horizon; zero if none does. */
export function angularHeightDeg(eyeHeightM: number, heightM: number, rangeM: number): number {
  const showingM = Math.max(0, heightM - hiddenHeightM(eyeHeightM, rangeM));
  return radToDeg(Math.atan2(showingM, rangeM));
}

/** The range at which a thing of this height would fill this angle: the inverse of the above. */
export function rangeByHeightM(eyeHeightM: number, heightM: number, angleDeg: number): number {
  const slope = Math.tan(degToRad(angleDeg));
  const edgeM = horizonM(eyeHeightM);
  if (heightM <= slope * edgeM) return heightM / slope;
  // Hull down, what is hidden grows with the square of her distance beyond the horizon.
  const halfM = OPTICAL_EARTH_RADIUS_M * slope;
  const spareM = heightM - slope * edgeM;
  return edgeM - halfM + Math.sqrt(halfM * halfM + 2 * OPTICAL_EARTH_RADIUS_M * spareM);
}

/** The standard error of a stadimeter range in practised hands, as a share of it. */
export function stadimeterErrorShare(rangeM: number): number {
  return OPTICS.stadimeterErrorShare + (OPTICS.stadimeterErrorSharePerKm * rangeM) / 1000;
}
