import { turnDeg } from '../../core/angles';
import { horizontalRangeM, trueBearingDeg, velocityOf, type Velocity } from '../../core/geometry';
import { SEAMANSHIP } from '../../core/tuning/enemies';
import { isWithinBox } from '../bodies';
import type { Ship } from './ship';
import { order } from './steering';

/** Hulls further apart in depth than this pass over each other. */
const CLEAR_DEPTH_M = 20;
/** Ships that would pass nearer than this are end on, and both turn to starboard. */
const END_ON_M = 15;

/** The turn that opens the closest approach to another ship; zero if she will pass clear. */
function givingWayDeg(ship: Ship, own: Velocity, other: Ship): number {
  const theirs = velocityOf(other);
  const eastMps = theirs.eastMps - own.eastMps;
  const northMps = theirs.northMps - own.northMps;
  const closing = (ship.eastM - other.eastM) * eastMps + (ship.northM - other.northM) * northMps;
  if (closing <= 0) return 0;

  const inS = Math.min(SEAMANSHIP.lookAheadS, closing / (eastMps * eastMps + northMps * northMps));
  const nearest = { eastM: other.eastM + eastMps * inS, northM: other.northM + northMps * inS };
  const passingM = horizontalRangeM(ship, nearest);
  if (passingM > SEAMANSHIP.berthM) return 0;
  const toStarboard = turnDeg(ship.orderedCourseDeg, trueBearingDeg(ship, nearest)) > 0;
  return toStarboard && passingM > END_ON_M ? -SEAMANSHIP.giveWayDeg : SEAMANSHIP.giveWayDeg;
}

/** Amends the course just ordered, for the nearest ship or wreck that it would foul. */
export function giveWay(ship: Ship, others: readonly Ship[]): void {
  const own = velocityOf({ headingDeg: ship.orderedCourseDeg, speedMps: ship.speedMps });
  let nearestM = Infinity;
  let amendDeg = 0;
  for (const other of others) {
    if (other === ship || !isWithinBox(ship, other, SEAMANSHIP.lookAroundM)) continue;
    if (Math.abs(other.depthM - ship.depthM) > CLEAR_DEPTH_M) continue;
    const rangeM = horizontalRangeM(ship, other);
    const awayDeg = rangeM < nearestM ? givingWayDeg(ship, own, other) : 0;
    if (awayDeg === 0) continue;
    nearestM = rangeM;
    amendDeg = awayDeg;
  }
  if (amendDeg !== 0) order(ship, ship.orderedCourseDeg + amendDeg, ship.orderedSpeedMps);
}
