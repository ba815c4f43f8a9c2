import { separationDeg } from '../../core/angles';
import { nearestOnSide } from '../../core/hulls';
import { drawChance } from '../../core/random';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { HULL } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { DUDS } from '../../core/tuning/weapons';
import { damageBoat, drawFaults } from '../boat/damage';
import { positionOf } from '../bodies';
import type { WorldEvent } from '../events';
import type { Ship } from '../ships/ship';
import { founderIfLost } from '../ships/sinking';
import { woundShip } from '../ships/wounds';
import { BOAT_ID, type Torpedo, type World } from '../state';
import { explode } from './explosions';

/** Between a torpedo's track and a ship's keel, from 0 to 90. */
function strikingAngleDeg(torpedo: Torpedo, ship: Ship): number {
  const apartDeg = separationDeg(torpedo.headingDeg, ship.headingDeg);
  return Math.min(apartDeg, 180 - apartDeg);
}

function isDud(world: World, torpedo: Torpedo, ship: Ship): boolean {
  if (torpedo.type !== 'straight' || !DIFFICULTIES[world.difficulty].duds) return false;
  const fineness = 1 - strikingAngleDeg(torpedo, ship) / DUDS.sureDeg;
  return drawChance(ship.stream, DUDS.worstChance * fineness);
}

export function strikeShip(world: World, torpedo: Torpedo, ship: Ship, events: WorldEvent[]): void {
  const { id: torpedoId, firerId: byId } = torpedo;
  // The column of water stands against her side, though a fuze may fire short of it.
  const at = { ...nearestOnSide(torpedo, ship, SHIP_CLASSES[ship.shipClass]), depthM: ship.depthM };
  if (isDud(world, torpedo, ship)) {
    const angleDeg = strikingAngleDeg(torpedo, ship);
    events.push({ kind: 'torpedo-dud', torpedoId, targetId: ship.id, at, angleDeg });
    return;
  }
  const wound = ship.sunkAtS === null ? woundShip(world, ship, torpedo.type, at) : null;
  events.push({ kind: 'torpedo-hit', torpedoId, byId, targetId: ship.id, at, wound });
  explode(world, wound ? 'hit' : 'explosion', at);
  if (wound) founderIfLost(world, ship, events);
}

export function strikeBoat(world: World, torpedo: Torpedo, events: WorldEvent[]): void {
  const { boat } = world;
  const { id: torpedoId, firerId: byId } = torpedo;
  const at = { ...nearestOnSide(torpedo, boat, HULL), depthM: boat.depthM };
  const percent = DIFFICULTIES[world.difficulty].enemyTorpedoDamagePercent;
  events.push({ kind: 'torpedo-hit', torpedoId, byId, targetId: BOAT_ID, at, wound: null });
  explode(world, 'explosion', at);
  damageBoat(world, 'torpedo', percent, drawFaults(world, percent), events);
}

/** The escort loses her noisemaker, and must stream another. */
export function burstOnDecoy(
  world: World,
  torpedo: Torpedo,
  escortId: number,
  events: WorldEvent[],
): void {
  const mind = world.ships.find(({ id }) => id === escortId)?.mind;
  if (mind?.role === 'hunter') mind.towsFromS = null;
  const at = positionOf(torpedo);
  events.push({ kind: 'torpedo-foiled', torpedoId: torpedo.id, byId: escortId, at });
  explode(world, 'explosion', at);
}
