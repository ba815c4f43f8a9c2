import { degToRad, radToDeg } from './angles';
import { MID_GAP } from './atlas/place';
import { clamp, lerp } from './numbers';
import type { Weather } from './reports';
import { DARKNESS } from './tuning/sea';

type Heavens = Pick<Weather, 'hour' | 'month' | 'place'>;

const NOON_HOUR = 12.3;
const EARTH_TILT_DEG = 23.4;
/** In months, counting the middle of January as 1. */
const MIDSUMMER = 6.2;

export const fromNoonHours = ({ hour }: Heavens): number => hour - NOON_HOUR;

/** Above the horizon, in the middle of the month. */
export function sunHeightDeg(heavens: Heavens): number {
  const season = Math.cos(((heavens.month - MIDSUMMER) * Math.PI) / 6);
  const declinationRad = degToRad(EARTH_TILT_DEG * season);
  const latitudeRad = degToRad((heavens.place ?? MID_GAP).latDeg);
  const swing = Math.cos((fromNoonHours(heavens) * Math.PI) / 12);
  const sine =
    Math.sin(latitudeRad) * Math.sin(declinationRad) +
    Math.cos(latitudeRad) * Math.cos(declinationRad) * swing;
  return radToDeg(Math.asin(sine));
}

/** 0 by day, and 1 once the twilight has gone. */
export function nightShare(heavens: Heavens): number {
  const { duskDeg, nightDeg } = DARKNESS;
  return clamp((duskDeg - sunHeightDeg(heavens)) / (duskDeg - nightDeg), 0, 1);
}

/** The share of his reach by day that a lookout has. The fire is the nearest ship that burns. */
export function lightShare(
  weather: Heavens & Pick<Weather, 'moon' | 'cloud'>,
  fireRangeM: number | null,
): number {
  const { starlight, fullMoon, fire, fireReachM } = DARKNESS;
  const moonlight = fullMoon * weather.moon * (1 - weather.cloud ** 2);
  const firelight = fireRangeM === null ? 0 : fire * Math.max(0, 1 - fireRangeM / fireReachM);
  return lerp(1, Math.min(1, starlight + moonlight + firelight), nightShare(weather));
}
