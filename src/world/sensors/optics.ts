import { isLandBetween } from '../../core/acoustics/section';
import { degToRad, radToDeg, separationDeg, wrapDeg } from '../../core/angles';
import { horizontalRangeM, targetAngleDeg, trueBearingDeg, type Point } from '../../core/geometry';
import { hiddenHeightM, stadimeterErrorShare } from '../../core/horizon';
import { gaussianAt } from '../../core/random';
import type { BurstSighting, Optics, ShipSighting, TrackSighting } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { OPTICS } from '../../core/tuning/sea';
import { headHeightM } from '../boat/masts';
import type { Visible } from '../bodies';
import { nowS, sinceS } from '../clock';
import type { WorldEvent } from '../events';
import { sinkingShare, type Ship } from '../ships/ship';
import { strickenLook } from '../ships/wounds';
import { BOAT_ID, type Torpedo, type World } from '../state';
import { sensorKey } from './dice';

/** Of a torpedo's track of bubbles, which the swell lifts into view. */
const TRACK_HEIGHT_M = 0.5;

function isInView(world: World, thing: Point, heightM: number): boolean {
  const rangeM = horizontalRangeM(world.boat, thing);
  if (rangeM > world.ocean.weather.visibilityM) return false;
  if (heightM <= hiddenHeightM(headHeightM(world.boat, 'scope'), rangeM)) return false;
  return !isLandBetween(world.ocean.weather.place, thing, world.boat);
}

function isShipInView(world: World, ship: Ship): boolean {
  const { mastheadM, draughtM } = SHIP_CLASSES[ship.shipClass];
  return isInView(world, ship, mastheadM - Math.max(0, ship.depthM - draughtM));
}

/** Our homing fish are electric, and leave none. */
export function leavesTrack({ type, firerId, depthM }: Torpedo): boolean {
  return depthM < OPTICS.trackDepthM && (type === 'straight' || firerId !== BOAT_ID);
}

/** Gives a thing a new handle as it comes into view, and takes it away as it leaves. */
function keepsHandle(world: World, thing: Visible, inView: boolean): boolean {
  if (!inView) thing.handle = 0;
  else if (thing.handle === 0) thing.handle = world.nextHandle++;
  return inView;
}

function sightShips(world: World): ShipSighting[] {
  const inView = world.ships.filter((ship) => keepsHandle(world, ship, isShipInView(world, ship)));
  return inView.map((ship) => ({
    handle: ship.handle,
    bearingDeg: trueBearingDeg(world.boat, ship),
    rangeM: horizontalRangeM(world.boat, ship),
    shipClass: ship.shipClass,
    variant: ship.variant,
    headingDeg: ship.headingDeg,
    speedMps: ship.speedMps,
    depthM: ship.depthM,
    signalling: ship.sunkAtS === null && nowS(world) < ship.signalsUntilS,
    stricken: strickenLook(world, ship),
    sinking: sinkingShare(world, ship),
  }));
}

function sightTracks(world: World): TrackSighting[] {
  const shows = (torpedo: Torpedo): boolean =>
    leavesTrack(torpedo) &&
    horizontalRangeM(world.boat, torpedo) < OPTICS.trackFromScopeM &&
    isInView(world, torpedo, TRACK_HEIGHT_M);
  const inView = world.torpedoes.filter((torpedo) => keepsHandle(world, torpedo, shows(torpedo)));
  return inView.map((torpedo) => ({
    handle: torpedo.handle,
    bearingDeg: trueBearingDeg(world.boat, torpedo),
    rangeM: horizontalRangeM(world.boat, torpedo),
    headingDeg: torpedo.headingDeg,
    runM: torpedo.runM,
  }));
}

function sightBursts(world: World): BurstSighting[] {
  const inView = world.bursts.filter((burst) =>
    keepsHandle(world, burst, isInView(world, burst, OPTICS.burstHeightM)),
  );
  return inView.map((burst) => ({
    handle: burst.handle,
    bearingDeg: trueBearingDeg(world.boat, burst),
    rangeM: horizontalRangeM(world.boat, burst),
    cause: burst.cause,
    ageS: sinceS(world, burst.atS),
  }));
}

const byBearing = (first: { bearingDeg: number }, second: { bearingDeg: number }): number =>
  first.bearingDeg - second.bearingDeg;

/** Handles outlast a wave over the lens, so that wakes do not start afresh after each. */
export function lookAllRound(world: World): Optics {
  const eyeHeightM = headHeightM(world.boat, 'scope');
  if (!world.boat.masts.scope.dry) {
    return { eyeHeightM, lensDry: false, ships: [], tracks: [], bursts: [] };
  }
  return {
    eyeHeightM,
    lensDry: true,
    ships: sightShips(world).sort(byBearing),
    tracks: sightTracks(world),
    bursts: sightBursts(world),
  };
}

/** With the scope down, nothing stays in view. */
export function dropHandles(world: World): void {
  for (const ship of world.ships) ship.handle = 0;
  for (const torpedo of world.torpedoes) torpedo.handle = 0;
  for (const burst of world.bursts) burst.handle = 0;
}

/** How far the crosshair lies outside a ship's silhouette; zero while it is on her. */
function offHullDeg(world: World, ship: Ship, bearingDeg: number): number {
  const { boat } = world;
  const broadside = Math.abs(Math.sin(degToRad(targetAngleDeg(boat, ship))));
  const halfWidthM = (SHIP_CLASSES[ship.shipClass].lengthM * broadside) / 2;
  const halfWidthDeg = radToDeg(Math.atan2(halfWidthM, horizontalRangeM(boat, ship)));
  return Math.max(0, separationDeg(bearingDeg, trueBearingDeg(boat, ship)) - halfWidthDeg);
}

export function takeStadimeter(world: World, bearingDeg: number, events: WorldEvent[]): void {
  const [nearest] = world.ships
    .filter((ship) => isShipInView(world, ship))
    .map((ship) => ({
      ship,
      offDeg: offHullDeg(world, ship, bearingDeg),
      rangeM: horizontalRangeM(world.boat, ship),
    }))
    .filter(({ offDeg }) => offDeg <= OPTICS.stadimeterWithinDeg)
    .sort((first, second) => first.offDeg - second.offDeg || first.rangeM - second.rangeM);
  if (nearest === undefined) {
    events.push({ kind: 'refused', refusal: 'no-ship-in-sight' });
    return;
  }
  const { ship, rangeM } = nearest;
  const key = sensorKey(world, 'stadimeter', BOAT_ID, ship.id);
  const errorDeg = OPTICS.stadimeterBearingErrorDeg * gaussianAt(key);
  const errorShare = DIFFICULTIES[world.difficulty].markErrorFactor * stadimeterErrorShare(rangeM);
  const reading = {
    bearingDeg: wrapDeg(trueBearingDeg(world.boat, ship) + errorDeg),
    rangeM: rangeM * Math.exp(errorShare * gaussianAt(key, 1)),
    shipClass: ship.shipClass,
  };
  events.push({ kind: 'stadimeter', targetId: ship.id, reading });
}
