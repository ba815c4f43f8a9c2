import { clamp, lerp } from '../numbers';
import { knotsToMps } from '../units';

/** What is believed before any bearing is taken. */
export const NEAREST_RANGE_M = 150;
export const FARTHEST_RANGE_M = 100_000;
export const FASTEST_MPS = knotsToMps(50);
/** How quickly belief falls away beyond the fastest speed. */
export const OVERSPEED_MPS = knotsToMps(1);
/** Of each component of velocity: wide, and only there to keep the fit well posed. */
export const VELOCITY_SPREAD_MPS = 8;
/** Of each component of the change of velocity in a zig. */
export const ZIG_SPREAD_MPS = 4.5;
/** A ship that alters course mostly keeps her speed, to within this. */
export const ZIG_SPEED_CHANGE_MPS = 1;
/** Against a steady course, before the bearings are looked at. */
export const ZIG_ODDS = 0.05;
/** A turn count may have been read against the wrong class, so strong bearings can overrule it. */
export const WRONG_COUNT_SHARE = 0.02;
export const TYPICAL_NOISE_DEG = 0.8;
export const ECHO_ERROR_SHARE = 0.01;

const TYPICAL_RANGE_M = 8000;
const TYPICAL_SPEED_MPS = knotsToMps(10.5);
const SPEED_SPREAD_MPS = knotsToMps(4.5);
const ANY_SPEED_SHARE = 0.12;

/** Nearly every contact is nearer and slower than this, but the bearings may prove otherwise. */
const USUAL_RANGE_M = 22_000;
const USUAL_SPEED_MPS = knotsToMps(25);
const UNUSUAL_SHARE = 0.5;

/** Falls from one to the unusual share as a value passes its usual limit, over a tenth either side. */
function usualness(value: number, usualLimit: number): number {
  return lerp(1, UNUSUAL_SHARE, clamp((value / usualLimit - 0.9) / 0.2, 0, 1));
}

/** Per unit of log range: nearer water holds fewer ships, and farther ships are seldom heard. */
export function rangeBelief(rangeM: number): number {
  const share = rangeM / TYPICAL_RANGE_M;
  return (share / (1 + share * share)) * usualness(rangeM, USUAL_RANGE_M);
}

/** Turns a belief per unit of speed into one per unit area, less the fit's wide Gaussian. */
function perVelocity(speedMps: number): number {
  const overspeed = Math.max(0, speedMps - FASTEST_MPS) / OVERSPEED_MPS;
  const counted = Math.min(speedMps, FASTEST_MPS) / VELOCITY_SPREAD_MPS;
  return Math.exp(0.5 * counted * counted - Math.min(overspeed, 20)) / (speedMps + 1);
}

/** Most ships make a passage speed, but any speed up to the fastest will do. */
export function speedBelief(speedMps: number): number {
  const passage = Math.exp(-0.5 * ((speedMps - TYPICAL_SPEED_MPS) / SPEED_SPREAD_MPS) ** 2);
  const anySpeed = ANY_SPEED_SHARE * usualness(speedMps, USUAL_SPEED_MPS);
  return (passage + anySpeed) * perVelocity(speedMps);
}

/** In place of that, once her speed has been counted. It has the weight of all the passage speeds. */
export function countedSpeedBelief(speedMps: number, countedMps: number, doubtMps: number): number {
  const peak = SPEED_SPREAD_MPS / doubtMps;
  return peak * Math.exp(-0.5 * ((speedMps - countedMps) / doubtMps) ** 2) * perVelocity(speedMps);
}
