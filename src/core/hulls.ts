import {
  horizontalRangeM,
  pointAt,
  relativeBearingDeg,
  trueBearingDeg,
  type Point,
} from './geometry';
import { clamp, lerp } from './numbers';

/** On the chart a hull is a line from stem to stern, with half her beam all round it. */
export interface HullSize {
  lengthM: number;
  beamM: number;
}

type Placed = Point & { headingDeg: number };
type Segment = readonly [Point, Point];

const CROSSED_M = 0.01;

function keelOf(hull: Placed, size: HullSize): Segment {
  const halfM = (size.lengthM - size.beamM) / 2;
  return [pointAt(hull, hull.headingDeg, -halfM), pointAt(hull, hull.headingDeg, halfM)];
}

function nearestOnSegment(point: Point, [from, to]: Segment): Point {
  const eastM = to.eastM - from.eastM;
  const northM = to.northM - from.northM;
  const along = (point.eastM - from.eastM) * eastM + (point.northM - from.northM) * northM;
  const share = along === 0 ? 0 : clamp(along / (eastM * eastM + northM * northM), 0, 1);
  return {
    eastM: lerp(from.eastM, to.eastM, share),
    northM: lerp(from.northM, to.northM, share),
  };
}

export function distanceToSegmentM(point: Point, segment: Segment): number {
  return horizontalRangeM(point, nearestOnSegment(point, segment));
}

function sideOf(point: Point, [from, to]: Segment): number {
  return (
    (to.eastM - from.eastM) * (point.northM - from.northM) -
    (to.northM - from.northM) * (point.eastM - from.eastM)
  );
}

function straddles(first: Segment, second: Segment): boolean {
  return sideOf(first[0], second) * sideOf(first[1], second) < 0;
}

function distanceBetweenM(first: Segment, second: Segment): number {
  if (straddles(first, second) && straddles(second, first)) return 0;
  return Math.min(
    distanceToSegmentM(first[0], second),
    distanceToSegmentM(first[1], second),
    distanceToSegmentM(second[0], first),
    distanceToSegmentM(second[1], first),
  );
}

/** How near a path comes to a hull's side; zero if it touches. */
export function pathToHullM(from: Point, to: Point, hull: Placed, size: HullSize): number {
  return Math.max(0, distanceBetweenM([from, to], keelOf(hull, size)) - size.beamM / 2);
}

export function nearestOnSide(point: Point, hull: Placed, size: HullSize): Point {
  const onKeel = nearestOnSegment(point, keelOf(hull, size));
  return pointAt(onKeel, trueBearingDeg(onKeel, point), size.beamM / 2);
}

export function hullsTouch(
  first: Placed,
  firstSize: HullSize,
  second: Placed,
  secondSize: HullSize,
): boolean {
  const apartM = distanceBetweenM(keelOf(first, firstSize), keelOf(second, secondSize));
  return apartM < (firstSize.beamM + secondSize.beamM) / 2;
}

/** For hulls that touch: which way, and how far, the second must move to lie just clear. */
export function partingOf(
  first: Placed,
  firstSize: HullSize,
  second: Placed,
  secondSize: HullSize,
): { bearingDeg: number; distanceM: number } {
  const [firstKeel, secondKeel] = [keelOf(first, firstSize), keelOf(second, secondSize)];
  const [[from, to]] = [
    ...firstKeel.map((end): Segment => [end, nearestOnSegment(end, secondKeel)]),
    ...secondKeel.map((end): Segment => [nearestOnSegment(end, firstKeel), end]),
  ].sort((one, other) => horizontalRangeM(...one) - horizontalRangeM(...other));
  const apartM = distanceBetweenM(firstKeel, secondKeel);
  return {
    // Keels cross only where ships were placed so, and then any steady direction will part them.
    bearingDeg: apartM < CROSSED_M ? abeamTowardDeg(first, second) : trueBearingDeg(from, to),
    distanceM: (firstSize.beamM + secondSize.beamM) / 2 - apartM,
  };
}

function abeamTowardDeg(hull: Placed, other: Point): number {
  return hull.headingDeg + (relativeBearingDeg(hull, other) < 0 ? -90 : 90);
}
