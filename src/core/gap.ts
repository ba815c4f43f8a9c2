import { geoAzimuthalEquidistant } from 'd3-geo';
import { keptForPlace, MID_GAP, type Place } from './atlas/place';
import type { Point } from './geometry';

export type LonLat = [longitudeDeg: number, latitudeDeg: number];

const EARTH_RADIUS_M = 6_371_000;
export const METRES_PER_DEGREE = (EARTH_RADIUS_M * Math.PI) / 180;

/** Ranges and bearings from the origin are true on this projection, as the flat sea assumes. */
const projectionAbout = keptForPlace((origin) =>
  geoAzimuthalEquidistant()
    .rotate([-origin.lonDeg, -origin.latDeg])
    .scale(EARTH_RADIUS_M)
    .translate([0, 0]),
);

export function pointOf(place: Place | null, lonLat: LonLat): Point {
  const [eastM, southM] = projectionAbout(place ?? MID_GAP)(lonLat) as [number, number];
  return { eastM, northM: -southM };
}

export function lonLatOf(place: Place | null, { eastM, northM }: Point): LonLat {
  return projectionAbout(place ?? MID_GAP).invert?.([eastM, -northM]) as LonLat;
}
