import { isDamaged, type BoatStatus } from '../../core/boat';
import { clamp } from '../../core/numbers';
import { AIR, BATTERY, OXYGEN } from '../../core/tuning/boat';
import { CRIPPLED } from '../../core/tuning/damage';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { mpsToKnots, TICK_S } from '../../core/units';
import { countDownS } from '../clock';
import type { WorldEvent } from '../events';
import { endPatrol } from '../outcome';
import type { World } from '../state';
import { workTubes } from './tubes';

/** Empties the last group first, so that the first is the one kept in hand. */
export function spendAir(boat: BoatStatus, percent: number): void {
  let owedPercent = percent;
  for (let group = boat.airPercent.length - 1; group >= 0; group--) {
    const takenPercent = Math.min(owedPercent, boat.airPercent[group]);
    boat.airPercent[group] -= takenPercent;
    owedPercent -= takenPercent;
  }
}

function rechargeAir(boat: BoatStatus): void {
  const group = boat.airPercent.findIndex((percent) => percent < 100);
  if (group < 0) return;
  boat.airPercent[group] = Math.min(100, boat.airPercent[group] + AIR.rechargePercentPerS * TICK_S);
}

function drainPercentPerS(boat: BoatStatus): number {
  const motors = BATTERY.motorPercentPerS * mpsToKnots(boat.speedMps) ** 2;
  const factor = isDamaged(boat, 'battery') ? CRIPPLED.batteryDrainFactor : 1;
  return (BATTERY.hotelPercentPerS + motors) * factor;
}

/** Battery, air, oxygen, the sonar's transmitter and the torpedo racks. */
export function runPlant(world: World, events: WorldEvent[]): void {
  const { boat } = world;
  const { batteryDrains, oxygenDrains } = DIFFICULTIES[world.difficulty];
  const breathing = boat.dieselsRunning && boat.masts.snorkel.dry;
  if (breathing) rechargeAir(boat);

  if (batteryDrains) {
    const percentPerS = (breathing ? BATTERY.chargePercentPerS : 0) - drainPercentPerS(boat);
    boat.batteryPercent = clamp(boat.batteryPercent + percentPerS * TICK_S, 0, 100);
  }
  if (oxygenDrains) {
    const percentPerS = breathing ? OXYGEN.refreshPercentPerS : -100 / OXYGEN.lastsS;
    boat.oxygenPercent = clamp(boat.oxygenPercent + percentPerS * TICK_S, 0, 100);
    if (boat.oxygenPercent === 0)
      endPatrol(world, { result: 'lost', cause: 'suffocation' }, events);
  }
  boat.pingReadyInS = countDownS(boat.pingReadyInS);
  workTubes(world, events);
}
