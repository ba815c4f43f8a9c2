import { smoothstep } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';
import { classOf } from '../../core/recognition';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { LINES, SCREW_CAVITATION } from '../../core/tuning/narrowband';
import { knotsToMps, mpsToKnots } from '../../core/units';
import { shipNoiseDb } from './motion';
import type { Ship } from './ship';

/** A tone as it leaves her. Its level is reckoned from her broadband's. */
export interface Emission {
  hz: number;
  levelDb: number;
}

export interface Screw {
  blades: number;
  shaftHz: number;
  /** From 0, no bubbles, to 1. */
  cavitation: number;
}

/** Keeps these hashes apart from the sensors' dice, whose second number is a tick. */
const SISTERS = -1;

/** How one ship differs from her class, as a ratio. It comes from the seed, and so needs no state. */
function quirk(seed: number, ship: Ship, nth: number, mostShare: number): number {
  return 1 + mostShare * (2 * uniformAt(hashKey(seed, SISTERS, ship.id), nth) - 1);
}

export function screwOf(seed: number, ship: Ship): Screw {
  const { blades, turnsPerKt } = classOf(ship);
  const speedKt = mpsToKnots(ship.speedMps);
  const isDriven = speedKt >= LINES.leastKt && ship.damage?.engineShare !== 0;
  const turnsPerMinute = turnsPerKt * speedKt * quirk(seed, ship, 0, LINES.sisterTurnsShare);
  const fullKt = SCREW_CAVITATION.surfaceKt + ship.depthM / SCREW_CAVITATION.metresPerKt;
  return {
    blades,
    shaftHz: isDriven ? turnsPerMinute / 60 : 0,
    cavitation: smoothstep(speedKt, 0, fullKt),
  };
}

export function linesOf(seed: number, ship: Ship, { blades, shaftHz }: Screw): Emission[] {
  const { shipClass } = ship;
  const { steadyHz, firingsPerTurn } = classOf(ship);
  const speedMps = knotsToMps(SHIP_CLASSES[shipClass].cruiseKt);
  const steadyDb = shipNoiseDb({ shipClass, speedMps, damage: null }) - ship.noiseDb;
  const lines = steadyHz.map((hz, nth) => ({
    hz: hz * quirk(seed, ship, 1 + nth, LINES.sisterPitchShare),
    levelDb: steadyDb + LINES.steadyDb[nth],
  }));
  function addHarmonics(rateHz: number, levelsDb: readonly number[]): void {
    if (rateHz > 0)
      levelsDb.forEach((levelDb, nth) => lines.push({ hz: (nth + 1) * rateHz, levelDb }));
  }
  addHarmonics(firingsPerTurn * shaftHz, LINES.firingDb);
  addHarmonics(blades * shaftHz, LINES.bladeDb);
  return lines;
}

/** The rates at which her broadband beats: each multiple of the shaft's, to one past the blades'. */
export function beatsOf({ blades, shaftHz, cavitation }: Screw): Emission[] {
  const beats: Emission[] = [];
  const quietDb = SCREW_CAVITATION.absentDb * (1 - cavitation);
  for (let times = 1; shaftHz > 0 && times <= blades + 1; times++) {
    const levelDb = times === blades ? LINES.bladeBeatDb : LINES.shaftBeatDb;
    beats.push({ hz: times * shaftHz, levelDb: levelDb - quietDb });
  }
  return beats;
}
