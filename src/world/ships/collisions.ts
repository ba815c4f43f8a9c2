import type { BoatSystem } from '../../core/boat';
import { pointAt, velocityOf, type Body } from '../../core/geometry';
import { hullsTouch, partingOf, type HullSize } from '../../core/hulls';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { HULL } from '../../core/tuning/boat';
import { DAMAGE } from '../../core/tuning/damage';
import { damageBoat, drawFaults } from '../boat/damage';
import { isWithinBox, pointOf } from '../bodies';
import { nowS, sinceS } from '../clock';
import type { WorldEvent } from '../events';
import { BOAT_ID, type World } from '../state';
import { shipNoiseDb } from './motion';
import { hasBrokenUp, type Ship } from './ship';

/** No two hulls whose centres are further apart than this can touch. */
const TOUCHING_M = 160;
/** The share of her way that a hull keeps through a collision. */
const WAY_KEPT = 0.4;

const keelDepthM = (ship: Ship): number =>
  Math.max(ship.depthM, SHIP_CLASSES[ship.shipClass].draughtM);

/** No hull reaches further above her keel than ours does, below the waterline. */
function touches(ship: Ship, other: Body, otherSize: HullSize, otherKeelM: number): boolean {
  if (Math.abs(keelDepthM(ship) - otherKeelM) >= HULL.heightM) return false;
  return hullsTouch(ship, SHIP_CLASSES[ship.shipClass], other, otherSize);
}

/** Returns the speed at which they met. */
function collide(ship: Ship, other: Body, otherId: number, events: WorldEvent[]): number {
  const own = velocityOf(ship);
  const theirs = velocityOf(other);
  const closingMps = Math.hypot(own.eastMps - theirs.eastMps, own.northMps - theirs.northMps);
  const at = pointOf(other);
  events.push({ kind: 'collision', firstId: ship.id, secondId: otherId, at, closingMps });
  return closingMps;
}

/** Hulls that stay in contact, grinding past each other, have collided only once. */
function isFreshContact(world: World, hull: { collidedAtS: number }): boolean {
  const isFresh = sinceS(world, hull.collidedAtS) > DAMAGE.collisionClearS;
  hull.collidedAtS = nowS(world);
  return isFresh;
}

function checkWay(ship: Ship): void {
  ship.speedMps *= WAY_KEPT;
  if (ship.sunkAtS === null) ship.noiseDb = shipNoiseDb(ship);
}

function strikeBoat(world: World, ship: Ship, events: WorldEvent[]): void {
  const { boat } = world;
  const closingMps = collide(ship, boat, BOAT_ID, events);
  boat.speedMps *= WAY_KEPT;

  const percent = DAMAGE.collisionPercent + DAMAGE.collisionPercentPerMps * closingMps;
  const systems: BoatSystem[] = drawFaults(world, percent);
  if (boat.masts.scope.raised) systems.push('periscope');
  if (boat.masts.snorkel.raised) systems.push('snorkel');
  damageBoat(world, 'collision', percent, systems, events);
}

/** Runs every tick, because a fast escort crosses our beam in less than a second. */
export function collideWithBoat(world: World, events: WorldEvent[]): void {
  const { boat } = world;
  const ship = world.ships.find(
    (each) =>
      isWithinBox(each, boat, TOUCHING_M) &&
      !hasBrokenUp(world, each) &&
      touches(each, boat, HULL, boat.depthM),
  );
  if (ship !== undefined && isFreshContact(world, world.aboard)) strikeBoat(world, ship, events);
}

/** Each gives half the ground, so that they grind along each other's sides. */
function holdApart(first: Ship, second: Ship): void {
  const [firstSize, secondSize] = [SHIP_CLASSES[first.shipClass], SHIP_CLASSES[second.shipClass]];
  const { bearingDeg, distanceM } = partingOf(first, firstSize, second, secondSize);
  Object.assign(first, pointAt(first, bearingDeg, -distanceM / 2));
  Object.assign(second, pointAt(second, bearingDeg, distanceM / 2));
}

function foul(world: World, first: Ship, second: Ship, events: WorldEvent[]): void {
  if (hasBrokenUp(world, first) || hasBrokenUp(world, second)) return;
  if (!touches(first, second, SHIP_CLASSES[second.shipClass], keelDepthM(second))) return;
  holdApart(first, second);
  const areFresh = [isFreshContact(world, first), isFreshContact(world, second)];
  if (!areFresh.includes(true)) return;
  collide(first, second, second.id, events);
  checkWay(first);
  checkWay(second);
}

/** Ships that foul each other lose their way. Runs every tick, so that no bow gets past a keel. */
export function collideShips(world: World, events: WorldEvent[]): void {
  const { ships } = world;
  for (let later = 1; later < ships.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      // One look, at ships alone, is far quicker than the general test, and parts nearly every pair.
      if (Math.abs(ships[earlier].eastM - ships[later].eastM) >= TOUCHING_M) continue;
      if (isWithinBox(ships[earlier], ships[later], TOUCHING_M))
        foul(world, ships[earlier], ships[later], events);
    }
  }
}
