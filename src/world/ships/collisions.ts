import type { BoatSystem } from '../../core/boat';
import { velocityOf, type Body } from '../../core/geometry';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { HULL } from '../../core/tuning/boat';
import { DAMAGE } from '../../core/tuning/damage';
import { damageBoat, drawFaults } from '../boat/damage';
import { isWithinBox, pointOf } from '../bodies';
import { nowS, sinceS } from '../clock';
import type { WorldEvent } from '../events';
import { hullsTouch, type HullSize } from '../../core/hulls';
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
  if (ship.sunkAtS === null) ship.noiseDb = shipNoiseDb(ship.shipClass, ship.speedMps);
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

function touchedBy(world: World, body: Body, size: HullSize, keelM: number): Ship | undefined {
  return world.ships.find(
    (ship) =>
      isWithinBox(ship, body, TOUCHING_M) &&
      ship !== body &&
      !hasBrokenUp(world, ship) &&
      touches(ship, body, size, keelM),
  );
}

/** Runs every tick, because a fast escort crosses our beam in less than a second. */
export function collideWithBoat(world: World, events: WorldEvent[]): void {
  const ship = touchedBy(world, world.boat, HULL, world.boat.depthM);
  if (ship !== undefined && isFreshContact(world, world.aboard)) strikeBoat(world, ship, events);
}

/** Ships that foul each other lose their way, and sail on. */
export function collideWithShips(world: World, ship: Ship, events: WorldEvent[]): void {
  const other = touchedBy(world, ship, SHIP_CLASSES[ship.shipClass], keelDepthM(ship));
  if (other === undefined || !isFreshContact(world, ship)) return;
  other.collidedAtS = ship.collidedAtS;
  collide(ship, other, other.id, events);
  checkWay(ship);
  checkWay(other);
}
