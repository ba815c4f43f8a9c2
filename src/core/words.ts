import { wrapDeg } from './angles';
import { metresToYards, mpsToKnots, TICK_S } from './units';

/** Three figures, as bearings and courses are always given: "045". */
export function bearingText(bearingDeg: number): string {
  return String(wrapDeg(Math.round(bearingDeg))).padStart(3, '0');
}

/** With thousands marked by commas, whatever the player's locale. */
export function countText(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function yardsText(rangeM: number): string {
  return countText(Math.round(metresToYards(rangeM) / 10) * 10);
}

export function knotsText(speedMps: number): string {
  return mpsToKnots(speedMps).toFixed(1);
}

const twoFigures = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** Minutes and seconds: "07:42". */
export function durationText(timeS: number): string {
  return `${twoFigures(timeS / 60)}:${twoFigures(timeS % 60)}`;
}

export function elapsedText(tick: number): string {
  return durationText(tick * TICK_S);
}

/** The ship's clock: "0742". */
export function hourText(hour: number): string {
  // A whole minute, as a fraction of an hour, may fall just short of itself.
  const minutes = Math.floor(hour * 60 + 1e-6);
  return `${twoFigures((minutes / 60) % 24)}${twoFigures(minutes % 60)}`;
}

const MONTHS =
  'January February March April May June July August September October November December';

/** The month runs from 1 to 12. */
export const monthName = (month: number): string => MONTHS.split(' ')[month - 1];

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
