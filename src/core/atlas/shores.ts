import { degToRad } from '../angles';
import { lonLatOf, METRES_PER_DEGREE, type LonLat } from '../gap';
import type { Point } from '../geometry';
import { atlas } from './atlas';
import type { Place } from './place';

/** The outlines of all the land whose coast comes within about this range of a point. */
export function shoresNear(place: Place, point: Point, rangeM: number): LonLat[][] {
  const [lonDeg, latDeg] = lonLatOf(place, point);
  const latReachDeg = rangeM / METRES_PER_DEGREE;
  const lonReachDeg = latReachDeg / Math.cos(degToRad(Math.min(85, latDeg + latReachDeg)));
  const isNear = (at: LonLat): boolean =>
    Math.abs(at[1] - latDeg) < latReachDeg && Math.abs(at[0] - lonDeg) < lonReachDeg;
  return atlas().coast.rings.filter((ring) => ring.some(isNear));
}
