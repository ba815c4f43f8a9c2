import { degToRad } from '../core/angles';
import type { Body, Point, Position } from '../core/geometry';
import type { SoundClass } from '../core/reports';
import { TICK_S } from '../core/units';

/** Anything that can be heard for as long as it lasts. */
export interface Noisy extends Body {
  id: number;
  sound: SoundClass;
  /** Its source level; zero while it is silent. */
  noiseDb: number;
}

export interface Visible {
  /** What the periscope knows it by; zero while it is out of view. */
  handle: number;
}

/** Copies, so that an event or a memory does not move on with the thing that it names. */
export const pointOf = ({ eastM, northM }: Point): Point => ({ eastM, northM });
export const positionOf = ({ eastM, northM, depthM }: Position): Position => ({
  eastM,
  northM,
  depthM,
});

/** Carries a body along its heading. */
export function advance(body: Omit<Body, 'depthM' | 'depthRateMps'>, timeS = TICK_S): void {
  const headingRad = degToRad(body.headingDeg);
  body.eastM += body.speedMps * timeS * Math.sin(headingRad);
  body.northM += body.speedMps * timeS * Math.cos(headingRad);
}

export interface Offset {
  aheadM: number;
  starboardM: number;
}

export function offsetPoint(from: Point, headingDeg: number, offset: Offset): Point {
  const sin = Math.sin(degToRad(headingDeg));
  const cos = Math.cos(degToRad(headingDeg));
  return {
    eastM: from.eastM + offset.aheadM * sin + offset.starboardM * cos,
    northM: from.northM + offset.aheadM * cos - offset.starboardM * sin,
  };
}

/** A box test, to skip the square root for the many pairs that are nowhere near each other. */
export function isWithinBox(first: Point, second: Point, halfSideM: number): boolean {
  return (
    Math.abs(first.eastM - second.eastM) < halfSideM &&
    Math.abs(first.northM - second.northM) < halfSideM
  );
}
