import { drawChance } from '../../core/random';
import { CRIPPLE } from '../../core/tuning/shipDamage';
import { TICKS_PER_SECOND } from '../../core/units';
import { positionOf } from '../bodies';
import { nowS, sinceS } from '../clock';
import { noteSinking } from '../director/flag';
import type { WorldEvent } from '../events';
import type { World } from '../state';
import { flood, isDoomed, settledShare } from './flooding';
import { breaksUpAtS, hasBrokenUp, sinkingShare, type Ship, type ShipDamage } from './ship';

export function sinkShip(world: World, ship: Ship, events: WorldEvent[]): void {
  const { name, shipClass } = ship;
  const neutral = ship.mind.role === 'neutral';
  const tonnageGrt = neutral ? -ship.tonnageGrt : ship.tonnageGrt;
  ship.sunkAtS = nowS(world);
  ship.noiseDb = 0;
  ship.depthRateMps = 0;
  world.tally.tonnageGrt += tonnageGrt;
  if (!neutral) world.tally.shipsSunk++;
  const sinking = { name, shipClass, tonnageGrt, brokeUpAtS: breaksUpAtS(ship) };
  events.push({ kind: 'ship-sunk', shipId: ship.id, at: positionOf(ship), sinking });
  noteSinking(world, sinking, events);
}

export function founderIfLost(world: World, ship: Ship, events: WorldEvent[]): void {
  if (ship.damage?.isBackBroken || settledShare(ship) === 1) sinkShip(world, ship, events);
}

function fightForShip(world: World, ship: Ship, damage: ShipDamage, events: WorldEvent[]): void {
  const { bulkheadShare, bulkheadChance, groansEveryS } = CRIPPLE;
  const settledBefore = settledShare(ship);
  flood(damage);
  if (sinceS(world, damage.hitAtS) >= CRIPPLE.repairsS) damage.engineShare = 1;
  const isStrained = settledBefore < bulkheadShare && settledShare(ship) >= bulkheadShare;
  const isBulkhead = isStrained && !isDoomed(ship) && drawChance(ship.stream, bulkheadChance);
  const isGroanDue = Math.floor(sinceS(world, damage.hitAtS)) % groansEveryS === groansEveryS / 4;
  if (isBulkhead || isGroanDue)
    events.push({ kind: 'ship-groaned', shipId: ship.id, at: positionOf(ship), isBulkhead });
  founderIfLost(world, ship, events);
}

/** Runs once a second. */
export function settleWrecks(world: World, events: WorldEvent[]): void {
  const secondAgo = { tick: world.tick - TICKS_PER_SECOND };
  for (const ship of world.ships) {
    if (ship.damage !== null && ship.sunkAtS === null)
      fightForShip(world, ship, ship.damage, events);
    if (!hasBrokenUp(world, ship) || hasBrokenUp(secondAgo, ship)) continue;
    events.push({ kind: 'ship-broke-up', shipId: ship.id, at: positionOf(ship) });
  }
  world.ships = world.ships.filter((ship) => sinkingShare(world, ship) < 1);
}
