import type { Point, Velocity } from '../geometry';
import { clamp } from '../numbers';
import type { KnownSpeed } from './types';

/**
 * The solver's frame has its origin where and when the last bearing was taken, so times are never
 * positive. The `Point` of a measurement is own boat's.
 */
export interface Vantage extends Point {
  timeS: number;
}

/** One bearing, or the average of a run of them. */
export interface Sight extends Vantage {
  bearingRad: number;
  sine: number;
  cosine: number;
  count: number;
}

export interface Fix extends Vantage {
  rangeM: number;
  errorShare: number;
}

/** One frequency, or the average of a run of them. */
export interface Tone extends Vantage {
  ownEastMps: number;
  ownNorthMps: number;
  /** While we turn, our own speed toward her is known only to this. */
  ownDoubtMps: number;
  /** The rate at which the range closes, plus a constant that the whole line shares. */
  closingMps: number;
  count: number;
}

export interface Line {
  tones: readonly Tone[];
  /** The standard error of a single tone. */
  noiseMps: number;
}

export interface Measurements {
  sights: readonly Sight[];
  fixes: readonly Fix[];
  lines: readonly Line[];
  knownSpeed: KnownSpeed | null;
  /** The standard error of a single bearing. */
  noiseRad: number;
}

/** A target that is at this place at time zero, and has altered course at most once. */
export interface Track extends Point, Velocity {
  /** Minus infinity if she has held her course. */
  zigTimeS: number;
  /** Her velocity before the zig, less her velocity now. */
  zigEastMps: number;
  zigNorthMps: number;
}

export const NO_ZIG = -Infinity;
const TURN_S = 30;

export function sightOf(vantage: Vantage, bearingRad: number, count = 1): Sight {
  const { timeS, eastM, northM } = vantage;
  const sine = Math.sin(bearingRad);
  return { timeS, eastM, northM, bearingRad, sine, cosine: Math.cos(bearingRad), count };
}

/** Negative before the zig, and zero after it. */
export function sinceZigS(zigTimeS: number, timeS: number): number {
  return timeS < zigTimeS ? timeS - zigTimeS : 0;
}

/** How much of her old velocity she still has, since a turn takes a while. */
export function shareBeforeZig(zigTimeS: number, timeS: number): number {
  return clamp(0.5 + (zigTimeS - timeS) / TURN_S, 0, 1);
}

export function eastOffsetM(track: Track, from: Vantage): number {
  const zigM = track.zigEastMps * sinceZigS(track.zigTimeS, from.timeS);
  return track.eastM + track.eastMps * from.timeS + zigM - from.eastM;
}

export function northOffsetM(track: Track, from: Vantage): number {
  const zigM = track.zigNorthMps * sinceZigS(track.zigTimeS, from.timeS);
  return track.northM + track.northMps * from.timeS + zigM - from.northM;
}

export function predictedBearingRad(track: Track, from: Vantage): number {
  return Math.atan2(eastOffsetM(track, from), northOffsetM(track, from));
}

/** How far a sight lies to the right of an offset: safe across 000, as no angles are subtracted. */
export function missRad(sight: Sight, eastM: number, northM: number): number {
  const acrossM = sight.sine * northM - sight.cosine * eastM;
  const alongM = sight.sine * eastM + sight.cosine * northM;
  // Nearly every miss is small, where two terms of the series save the costly arctangent.
  if (Math.abs(acrossM) >= 0.1 * alongM) return Math.atan2(acrossM, alongM);
  const tangent = acrossM / alongM;
  return tangent * (1 - (tangent * tangent) / 3);
}
