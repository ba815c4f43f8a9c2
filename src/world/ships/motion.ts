import { approachDeg } from '../../core/angles';
import type { Place } from '../../core/atlas/place';
import { assuredDepthM } from '../../core/atlas/seaRoom';
import { approach } from '../../core/numbers';
import { AGILITY, SEAMANSHIP } from '../../core/tuning/enemies';
import { SEA_ROOM } from '../../core/tuning/seabed';
import { CRIPPLE } from '../../core/tuning/shipDamage';
import { SHIP_NOISE } from '../../core/tuning/sound';
import { mpsToKnots, TICK_S } from '../../core/units';
import { advance, pointOf } from '../bodies';
import { stopAtGround } from './seaRoom';
import type { Ship } from './ship';

export function shipNoiseDb({
  shipClass,
  speedMps,
  damage,
}: Pick<Ship, 'shipClass' | 'speedMps' | 'damage'>): number {
  const engineShare = damage?.engineShare ?? 1;
  if (engineShare === 0) return CRIPPLE.pumpsDb;
  const { stoppedDb, dbPerKt } = SHIP_NOISE[shipClass];
  return stoppedDb + dbPerKt * mpsToKnots(speedMps) + (engineShare < 1 ? CRIPPLE.limpingAddsDb : 0);
}

function answerOrders(ship: Ship): void {
  if (ship.speedMps !== ship.orderedSpeedMps) {
    const { accelerationMps2 } = AGILITY[ship.shipClass];
    // A hole in her side takes her way off faster than her engines ever could.
    const dragMps2 = ship.damage && ship.speedMps > ship.orderedSpeedMps ? CRIPPLE.dragMps2 : 0;
    const stepMps = (accelerationMps2 + dragMps2) * TICK_S;
    ship.speedMps = approach(ship.speedMps, ship.orderedSpeedMps, stepMps);
    ship.noiseDb = shipNoiseDb(ship);
  }
  if (ship.headingDeg !== ship.orderedCourseDeg) {
    const steerage = Math.min(1, mpsToKnots(ship.speedMps) / SEAMANSHIP.steerageKt);
    const stepDeg = AGILITY[ship.shipClass].turnDegPerS * steerage * TICK_S;
    ship.headingDeg = approachDeg(ship.headingDeg, ship.orderedCourseDeg, stepDeg);
  }
  const depthM = approach(ship.depthM, ship.orderedDepthM, SEAMANSHIP.submarineDiveMps * TICK_S);
  ship.depthRateMps = (depthM - ship.depthM) / TICK_S;
  ship.depthM = depthM;
}

export function moveShip(ship: Ship, place: Place | null): void {
  if (ship.sunkAtS === null) answerOrders(ship);
  else ship.speedMps = approach(ship.speedMps, 0, SEAMANSHIP.wreckDragMps2 * TICK_S);
  if (assuredDepthM(place, ship) > ship.depthM + SEA_ROOM.clearanceM) return advance(ship);
  const from = pointOf(ship);
  advance(ship);
  stopAtGround(ship, from, place);
}
