import { SHIP_CLASSES } from '../../core/shipClasses';
import { BUILDS, COMPARTMENTS, FLOODING } from '../../core/tuning/shipDamage';
import type { Ship, ShipDamage } from './ship';

const MIDSHIPS = (COMPARTMENTS.length - 1) / 2;

const total = (amounts: readonly number[]): number => amounts.reduce((sum, each) => sum + each, 0);

/** The water that sinks her. */
function reserveOf({ shipClass, tonnageGrt }: Ship): number {
  const size = tonnageGrt / SHIP_CLASSES[shipClass].tonnageGrt.typical;
  return Math.min(FLOODING.mostReserve, BUILDS[shipClass].reserve * size ** FLOODING.reservePower);
}

/** 0 on her marks, and 1 when she founders. */
export function settledShare(ship: Ship): number {
  if (ship.damage === null) return 0;
  const [water, reserve] = [total(ship.damage.water), reserveOf(ship)];
  return water >= reserve ? 1 : water / reserve;
}

/** Nothing that her crew can do will keep her afloat. */
export function isDoomed(ship: Ship): boolean {
  if (ship.damage === null) return false;
  const { water, breach, seepage } = ship.damage;
  return total(water) + total(breach) + total(seepage) > reserveOf(ship) + FLOODING.margin;
}

/** Lets a second's water in. */
export function flood({ water, breach, seepage }: ShipDamage): void {
  for (let index = 0; index < water.length; index++) {
    const [rushing, seeping] = [
      breach[index] / FLOODING.breachS,
      seepage[index] / FLOODING.seepageS,
    ];
    breach[index] -= rushing;
    seepage[index] -= seeping;
    water[index] += rushing + seeping;
  }
}

/** She goes down by whichever end holds more water. */
export function trimDeg(ship: Ship): number {
  const water = ship.damage?.water ?? [];
  if (total(water) === 0) return 0;
  const aft = total(water.map((each, index) => (each * (index - MIDSHIPS)) / MIDSHIPS));
  return (FLOODING.trimDeg * settledShare(ship) * aft) / total(water);
}
