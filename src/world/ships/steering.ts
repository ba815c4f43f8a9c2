import { wrapDeg } from '../../core/angles';
import {
  horizontalRangeM,
  trueBearingDeg,
  velocityOf,
  type Point,
  type Velocity,
} from '../../core/geometry';
import { drawChance, drawUniform, type RandomStream } from '../../core/random';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { SEAMANSHIP, type ZigZag } from '../../core/tuning/enemies';
import { CRIPPLE } from '../../core/tuning/shipDamage';
import { knotsToMps } from '../../core/units';
import { offsetPoint, type Offset } from '../bodies';
import { settledShare } from './flooding';
import type { Convoy, Ship, Zig } from './ship';

const ORIGIN: Point = { eastM: 0, northM: 0 };

export function order(ship: Ship, courseDeg: number, speedMps: number): void {
  ship.orderedCourseDeg = wrapDeg(courseDeg);
  ship.orderedSpeedMps = Math.min(speedMps, topSpeedMps(ship));
}

export function steerFor(ship: Ship, goal: Point, speedKt: number): void {
  order(ship, trueBearingDeg(ship, goal), knotsToMps(speedKt));
}

/** A scenario may give a ship more speed than her class has. */
export function topSpeedMps(ship: Ship): number {
  const soundMps = Math.max(ship.cruiseMps, knotsToMps(SHIP_CLASSES[ship.shipClass].topKt));
  if (ship.damage === null) return soundMps;
  return soundMps * ship.damage.engineShare * (1 - CRIPPLE.dragShare * settledShare(ship));
}

/** How far off the base course to steer now. Null for a pattern means no zig-zag. */
export function zigOffsetDeg(
  { zig, stream }: { zig: Zig; stream: RandomStream },
  pattern: ZigZag | null,
  timeS: number,
): number {
  if (pattern === null) return 0;
  // A leg longer than any in this pattern is left over from a calmer one.
  if (timeS >= zig.endsAtS || zig.endsAtS - timeS > pattern.mostS) {
    const toPort = zig.offsetDeg === 0 ? drawChance(stream, 0.5) : zig.offsetDeg > 0;
    zig.offsetDeg = (toPort ? -1 : 1) * drawUniform(stream, pattern.leastDeg, pattern.mostDeg);
    zig.endsAtS = timeS + drawUniform(stream, pattern.leastS, pattern.mostS);
  }
  return zig.offsetDeg;
}

/** Sails as `wanted` would, plus whatever closes the gap to her station. */
export function keepStation(
  ship: Ship,
  convoy: Convoy,
  station: Offset,
  wanted: Velocity = velocityOf(convoy),
): void {
  // The columns turn together, so the stations keep their bearings from the base course.
  const place = offsetPoint(convoy, convoy.baseCourseDeg, station);
  const inOneSecond = {
    eastM: wanted.eastMps + (place.eastM - ship.eastM) / SEAMANSHIP.stationKeepingS,
    northM: wanted.northMps + (place.northM - ship.northM) / SEAMANSHIP.stationKeepingS,
  };
  order(ship, trueBearingDeg(ORIGIN, inOneSecond), horizontalRangeM(ORIGIN, inOneSecond));
}
