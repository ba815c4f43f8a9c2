import { seabedDepthM } from '../../core/atlas/seabed';
import { pathToHullM } from '../../core/hulls';
import { clamp } from '../../core/numbers';
import { drawGaussian } from '../../core/random';
import { HULL } from '../../core/tuning/boat';
import { DEPTH_CHARGE } from '../../core/tuning/weapons';
import { TICK_S } from '../../core/units';
import { damageBoat, drawFaults } from '../boat/damage';
import { offsetPoint, positionOf } from '../bodies';
import type { WorldEvent } from '../events';
import type { Ship } from '../ships/ship';
import type { Charge, World } from '../state';
import { explode } from './explosions';

export function dropPattern(world: World, ship: Ship, guessM: number, events: WorldEvent[]): void {
  const { pattern, shallowestM, deepestM, wideM, widerPerM } = DEPTH_CHARGE;
  const setDepthM = clamp(guessM, shallowestM, deepestM);
  const driftM = (): number => drawGaussian(ship.stream, 0, wideM + widerPerM * setDepthM);
  const centre = { eastM: ship.eastM + driftM(), northM: ship.northM + driftM() };
  for (const place of pattern) {
    const point = offsetPoint(centre, ship.headingDeg, place);
    const bedM = Math.max(0, seabedDepthM(world.ocean.weather.place, point));
    world.charges.push({
      id: world.nextId++,
      ...point,
      depthM: 0,
      dropperId: ship.id,
      // One that is set too deep bursts on the bottom.
      setDepthM: Math.min(bedM, clamp(guessM + place.deeperM, shallowestM, deepestM)),
    });
  }
  events.push({ kind: 'pattern-dropped', byId: ship.id, at: positionOf(ship), setDepthM });
}

export function chargeDamagePercent(missM: number): number {
  const { lethalM, harmlessM } = DEPTH_CHARGE;
  const harmless = (lethalM / harmlessM) ** 2;
  return 100 * clamp(((lethalM / missM) ** 2 - harmless) / (1 - harmless), 0, 1);
}

function detonate(world: World, charge: Charge, events: WorldEvent[]): void {
  const { boat } = world;
  const missM = Math.hypot(pathToHullM(charge, charge, boat, HULL), charge.depthM - boat.depthM);
  explode(world, 'depth-charge', charge);
  events.push({ kind: 'depth-charge', byId: charge.dropperId, at: positionOf(charge), missM });
  const percent = chargeDamagePercent(missM);
  if (percent > 0) damageBoat(world, 'depth-charge', percent, drawFaults(world, percent), events);
}

export function sinkCharges(world: World, events: WorldEvent[]): void {
  if (world.charges.length === 0) return;
  for (const charge of world.charges) {
    charge.depthM = Math.min(charge.setDepthM, charge.depthM + DEPTH_CHARGE.sinkMps * TICK_S);
    if (charge.depthM === charge.setDepthM) detonate(world, charge, events);
  }
  world.charges = world.charges.filter((charge) => charge.depthM < charge.setDepthM);
}
