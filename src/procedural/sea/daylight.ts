import { degToRad } from '../../core/angles';
import { fromNoonHours, nightShare, sunHeightDeg } from '../../core/light';
import { clamp, lerp, lerpTable } from '../../core/numbers';
import type { Weather } from '../../core/reports';
import { linearRgb, type Colour } from '../modelling/colour';
import { dot, mix, times, type Point } from '../modelling/vectors';

/** Directions have X east, Y up and Z south. Colours are linear, as the adapted eye sees them. */
export interface Daylight {
  towardSun: Point;
  /** Toward the sun by day, and the moon by night. */
  towardLight: Point;
  light: Point;
  zenith: Point;
  horizon: Point;
  /** The horizon on the sun's side. */
  glow: Point;
  /** Both run from 0 to 1. */
  night: number;
  overcast: number;
}

/** The moon keeps low, where the periscope can see it. */
const MOON = { highestDeg: 11, fromSunDeg: 165, light: [0.075, 0.1, 0.16] as Point } as const;

const STARLIGHT_SHARE = 0.25;

/** The sky at these heights of the sun: night, twilight, sunrise, morning and day. */
const SUN_HEIGHTS_DEG = [-11, -3, 2, 11, 24];
const SKIES = {
  zenith: ['#0b1630', '#22365e', '#42669c', '#4479b8', '#3a74bd'],
  horizon: ['#2a3b58', '#72708e', '#d9b2a6', '#c5d2da', '#bcd2e4'],
  glow: ['#2a3b58', '#dd7846', '#ffab55', '#f6e4c6', '#dce6ea'],
  light: [0, 0, [1.7, 0.8, 0.32], [1.7, 1.4, 1.05], [1.6, 1.5, 1.35]],
} satisfies Record<string, Colour[]>;

const LUMINANCE: Point = [0.21, 0.72, 0.07];
const CLOUD_TINT: Point = [0.88, 1, 1.1];

function toward(bearingDeg: number, heightDeg: number): Point {
  const [bearingRad, heightRad] = [degToRad(bearingDeg), degToRad(heightDeg)];
  const level = Math.cos(heightRad);
  return [level * Math.sin(bearingRad), Math.sin(heightRad), -level * Math.cos(bearingRad)];
}

function skyAt(colours: readonly Colour[], sunDeg: number): Point {
  const index = SUN_HEIGHTS_DEG.slice(1).reduce(
    (sum, toDeg, from) =>
      sum + clamp((sunDeg - SUN_HEIGHTS_DEG[from]) / (toDeg - SUN_HEIGHTS_DEG[from]), 0, 1),
    0,
  );
  const rgbs = colours.map(linearRgb);
  const channel = (at: number): number =>
    lerpTable(
      rgbs.map((rgb) => rgb[at]),
      index,
    );
  return [channel(0), channel(1), channel(2)];
}

export function daylight(
  weather: Pick<Weather, 'place' | 'hour' | 'month' | 'moon' | 'cloud' | 'rain'>,
): Daylight {
  const { moon, cloud, rain } = weather;
  const sunDeg = sunHeightDeg(weather);
  const sunBearingDeg = 180 + 15 * fromNoonHours(weather);
  const towardSun = toward(sunBearingDeg, sunDeg);
  const towardMoon = toward(
    sunBearingDeg + MOON.fromSunDeg,
    -MOON.highestDeg * Math.cos((Math.PI * fromNoonHours(weather)) / 12),
  );
  const night = nightShare(weather);
  const overcast = clamp((cloud - 0.55) / 0.4, 0, 1);

  const dulled = (colour: Point, brightness: number): Point => {
    const grey = dot(colour, LUMINANCE) * lerp(brightness * (1 - 0.4 * rain), 0.8, night);
    return mix(colour, times(CLOUD_TINT, grey), 0.93 * overcast);
  };
  const isMoonlit = night > 0;
  const light = isMoonlit
    ? times(MOON.light, night * lerp(STARLIGHT_SHARE, 1, moon))
    : skyAt(SKIES.light, sunDeg);
  return {
    towardSun,
    towardLight: isMoonlit ? towardMoon : towardSun,
    light: times(light, 1 - 0.88 * overcast),
    zenith: dulled(skyAt(SKIES.zenith, sunDeg), 1.15),
    horizon: dulled(skyAt(SKIES.horizon, sunDeg), 0.62),
    glow: dulled(skyAt(SKIES.glow, sunDeg), 0.62),
    night,
    overcast,
  };
}
