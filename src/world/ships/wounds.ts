import { degToRad } from '../../core/angles';
import type { TorpedoType } from '../../core/boat';
import { horizontalRangeM, relativeBearingDeg, type Point } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { drawChance, drawWithin } from '../../core/random';
import type { Stricken } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import {
  BUILDS,
  COMPARTMENTS,
  CRIPPLE,
  FLOODING,
  WARHEADS,
  type Compartment,
} from '../../core/tuning/shipDamage';
import { TICK_S } from '../../core/units';
import { NEVER_S, nowS, sinceS } from '../clock';
import type { World } from '../state';
import { settledShare, trimDeg } from './flooding';
import { shipNoiseDb } from './motion';
import { plungeS, type Ship, type ShipDamage, type Wound } from './ship';
import { topSpeedMps } from './steering';

const LAST = COMPARTMENTS.length - 1;

const none = (): number[] => COMPARTMENTS.map(() => 0);

function createDamage(side: ShipDamage['side']): ShipDamage {
  const state = { side, engineShare: 1, fireAtS: null, isBackBroken: false, hitAtS: NEVER_S };
  return { water: none(), breach: none(), seepage: none(), ...state };
}

/** From 0 at her stem to the count of her compartments at her stern. */
function placeAlong(ship: Ship, at: Point): number {
  const aheadM = horizontalRangeM(ship, at) * Math.cos(degToRad(relativeBearingDeg(ship, at)));
  return COMPARTMENTS.length * (0.5 - aheadM / SHIP_CLASSES[ship.shipClass].lengthM);
}

/** Most goes into the compartment struck, and the rest through its nearer bulkhead. */
function letIn(
  damage: ShipDamage,
  index: number,
  along: number,
  breach: number,
  seepage: number,
): void {
  const beyond = index + (along - index < 0.5 ? -1 : 1);
  const neighbour = beyond < 0 || beyond > LAST ? 2 * index - beyond : beyond;
  const isEnd = index === 0 || index === LAST;
  const isFlooded = damage.water[index] + damage.breach[index] > 0.5;
  const amount = breach * (isEnd ? FLOODING.endShare : 1) * (isFlooded ? FLOODING.floodedShare : 1);
  damage.breach[index] += Math.min(1, amount);
  damage.breach[neighbour] += Math.max(0, amount - 1);
  damage.seepage[neighbour] += seepage;
}

function effectOf(ship: Ship, compartment: Compartment, isHeavy: boolean): Wound['effect'] {
  const { engineRoom, backBreaksChance } = BUILDS[ship.shipClass];
  const isStrained = isHeavy && compartment === 'midships';
  if (isStrained && drawChance(ship.stream, backBreaksChance)) return 'back-broken';
  if (compartment === engineRoom && (isHeavy || compartment !== 'stern')) return 'stopped';
  if (compartment !== 'stern') return 'holed';
  const isLimping = ship.damage !== null && ship.damage.engineShare < 1;
  return isHeavy || isLimping || drawChance(ship.stream, CRIPPLE.stopsChance)
    ? 'stopped'
    : 'slowed';
}

const ENGINE_SHARES = { 'back-broken': 0, stopped: 0, slowed: CRIPPLE.limpShare, holed: 1 };

/** What a warhead does depends on where it strikes her. */
export function woundShip(world: World, ship: Ship, type: TorpedoType, at: Point): Wound {
  const { stream } = ship;
  const { breach, seepage, isHeavy } = WARHEADS[type];
  const { warheadFactor } = DIFFICULTIES[world.difficulty];
  const along = placeAlong(ship, at);
  const index = clamp(Math.floor(along), 0, LAST);
  const compartment = COMPARTMENTS[index];
  if (ship.damage === null && world.convoy && ship.station) world.convoy.shipsHit++;
  const damage = (ship.damage ??= createDamage(relativeBearingDeg(ship, at) < 0 ? -1 : 1));
  damage.hitAtS = nowS(world);

  const fireChance = BUILDS[ship.shipClass].fireChance * (isHeavy ? 1 : FLOODING.lightFireShare);
  const startsFire = damage.fireAtS === null && drawChance(stream, fireChance);
  if (startsFire) damage.fireAtS = nowS(world);
  const slowWater = drawWithin(stream, seepage) + (startsFire ? FLOODING.fireSeepage : 0);
  letIn(damage, index, along, warheadFactor * drawWithin(stream, breach), slowWater);

  const effect = effectOf(ship, compartment, isHeavy);
  damage.isBackBroken ||= effect === 'back-broken';
  damage.engineShare *= ENGINE_SHARES[effect];
  ship.orderedSpeedMps = Math.min(ship.orderedSpeedMps, topSpeedMps(ship));
  ship.noiseDb = shipNoiseDb(ship);
  ship.station = null;
  return { compartment, effect, startsFire };
}

export const isBurning = ({ damage }: Ship): boolean => (damage?.fireAtS ?? null) !== null;

/** What an eye could tell of her state. */
export function strickenLook(world: World, ship: Ship): Stricken | null {
  const { damage } = ship;
  if (damage === null) return null;
  const settled = settledShare(ship);
  return {
    settled,
    listDeg: damage.side * FLOODING.listDeg * settled,
    trimDeg: trimDeg(ship),
    burntS: damage.fireAtS === null ? 0 : sinceS(world, damage.fireAtS) + TICK_S,
    isBackBroken: damage.isBackBroken,
    plungeS: plungeS(ship),
  };
}
