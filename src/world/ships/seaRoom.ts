import { turnDeg, wrapDeg } from '../../core/angles';
import type { Place } from '../../core/atlas/place';
import { seabedDepthM } from '../../core/atlas/seabed';
import { assuredDepthM } from '../../core/atlas/seaRoom';
import { pointAt, type Point } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { SEA_ROOM } from '../../core/tuning/seabed';
import type { Ship } from './ship';

const SOUNDINGS_AHEAD = 6;
const TURN_STEP_DEG = 15;
/** Where all the water is shallow, she will go on into this share of what she has. */
const SHOALING_SHARE = 0.9;
const SEAWARD_LOOK_M = 600;

function leastAheadM(place: Place | null, from: Point, courseDeg: number, reachM: number): number {
  let leastM = Infinity;
  for (let step = 1; step <= SOUNDINGS_AHEAD; step++) {
    const point = pointAt(from, courseDeg, (reachM * step) / SOUNDINGS_AHEAD);
    leastM = Math.min(leastM, seabedDepthM(place, point));
  }
  return leastM;
}

/** The first course, sweeping round to one side, that has the water wanted; or else the best. */
function sweep(
  fromDeg: number,
  side: number,
  wantedM: number,
  waterOn: (courseDeg: number) => number,
): number {
  let best = { courseDeg: fromDeg, waterM: -Infinity };
  for (let offDeg = 0; offDeg < 360 && best.waterM < wantedM; offDeg += TURN_STEP_DEG) {
    const courseDeg = wrapDeg(fromDeg + side * offDeg);
    const waterM = waterOn(courseDeg);
    if (waterM > best.waterM) best = { courseDeg, waterM };
  }
  return best.courseDeg;
}

export function seawardDeg(place: Place | null, from: Point): number {
  return sweep(0, 1, Infinity, (courseDeg) => leastAheadM(place, from, courseDeg, SEAWARD_LOOK_M));
}

/** The course wanted, or the nearest to it that keeps off the shoals. */
export function clearCourseDeg(
  place: Place | null,
  body: Point & { headingDeg: number },
  wantedDeg: number,
  reachM: number,
  draughtM = 0,
): number {
  if (assuredDepthM(place, body) >= SEA_ROOM.wantedM) return wantedDeg;
  const waterOn = (courseDeg: number): number => leastAheadM(place, body, courseDeg, reachM);
  const wantedM = clamp(SHOALING_SHARE * seabedDepthM(place, body), draughtM, SEA_ROOM.wantedM);
  if (waterOn(wantedDeg) >= wantedM) return wantedDeg;
  // Once she has turned one way she keeps to it, and so follows the coast instead of dithering.
  const turnedDeg = turnDeg(wantedDeg, body.headingDeg);
  const hasTurned = Math.abs(turnedDeg) > TURN_STEP_DEG / 2;
  const isToStarboard = hasTurned
    ? turnedDeg > 0
    : waterOn(wantedDeg + 45) > waterOn(wantedDeg - 45);
  return sweep(wantedDeg, isToStarboard ? 1 : -1, wantedM, waterOn);
}

const clearOfM = (bedM: number): number => Math.max(bedM / 2, bedM - SEA_ROOM.clearanceM);

/** The deepest that anything would choose to go here. */
export const deepestClearM = (place: Place | null, point: Point): number =>
  clearOfM(seabedDepthM(place, point));

/** Amends the course and depth just ordered. */
export function keepOffGround(ship: Ship, place: Place | null): void {
  const reachM = SEA_ROOM.lookAheadM.ship;
  const { draughtM } = SHIP_CLASSES[ship.shipClass];
  ship.orderedCourseDeg = clearCourseDeg(place, ship, ship.orderedCourseDeg, reachM, draughtM);
  if (ship.orderedDepthM <= clearOfM(assuredDepthM(place, ship))) return;
  const aheadM = Math.max(SEA_ROOM.wantedM, leastAheadM(place, ship, ship.headingDeg, reachM / 3));
  ship.orderedDepthM = Math.min(ship.orderedDepthM, clearOfM(aheadM), deepestClearM(place, ship));
}

/** For a hull that has just moved, afloat or sinking: she goes no further into the ground. */
export function stopAtGround(ship: Ship, from: Point, place: Place | null): void {
  const bedM = seabedDepthM(place, ship);
  if (bedM < SHIP_CLASSES[ship.shipClass].draughtM && bedM < seabedDepthM(place, from)) {
    Object.assign(ship, from);
    ship.speedMps = Math.min(ship.speedMps, SEA_ROOM.touchingMps);
  } else {
    ship.depthM = clamp(bedM, 0, ship.depthM);
  }
}
