import { degToRad } from '../../core/angles';
import {
  horizontalRangeM,
  pointAt,
  relativeBearingDeg,
  trueBearingDeg,
  type Point,
} from '../../core/geometry';
import { distanceToSegmentM } from '../../core/hulls';
import { AGILITY, SEAMANSHIP } from '../../core/tuning/enemies';
import type { Ship } from './ship';

/** Stands for the endless leg after her last point. */
const LAST_LEG_M = 1_000_000;

/** With her helm hard over she would only circle such a point. */
function isInsideTurn(ship: Ship, point: Point): boolean {
  const radiusM = ship.speedMps / degToRad(AGILITY[ship.shipClass].turnDegPerS);
  const sideDeg = relativeBearingDeg(ship, point) < 0 ? -90 : 90;
  const centre = pointAt(ship, ship.headingDeg + sideDeg, radiusM);
  return horizontalRangeM(centre, point) < radiusM - SEAMANSHIP.waypointReachedM / 2;
}

/**
 * Ticks off the points of her route, and returns the course that her passage calls for. She stands
 * on until she has room to turn for the next.
 */
export function passageCourseDeg(ship: Ship): number {
  const { route } = ship;
  while (route.length > 0 && horizontalRangeM(ship, route[0]) < SEAMANSHIP.waypointReachedM) {
    route.shift();
  }
  if (route.length > 0 && !isInsideTurn(ship, route[0])) {
    ship.baseCourseDeg = trueBearingDeg(ship, route[0]);
  }
  return ship.baseCourseDeg;
}

/** Whether what is left of her passage brings her any nearer to a place. */
export function willComeNearer(ship: Ship, place: Point): boolean {
  if (ship.cruiseMps === 0) return false;
  const points = [ship, ...ship.route];
  const last = points[points.length - 1];
  const lastCourseDeg =
    points.length > 1 ? trueBearingDeg(points[points.length - 2], last) : ship.baseCourseDeg;
  const ends = [...ship.route, pointAt(last, lastCourseDeg, LAST_LEG_M)];
  const nowM = horizontalRangeM(ship, place);
  return ends.some((end, leg) => distanceToSegmentM(place, [points[leg], end]) < nowM - 1);
}
