import {
  holdsFish,
  isDamaged,
  TORPEDO_TYPES,
  torpedoesLeft,
  type BoatStatus,
  type Mast,
  type TubeIndex,
} from './boat';
import type { Order, Refusal } from './orders';
import { AIR, DEPTH, MASTS } from './tuning/boat';
import { FLAG } from './tuning/director';
import { TORPEDOES } from './tuning/weapons';

/** What a blow from this depth spends, in percent of one air group. */
export function blowCostPercent(depthM: number): number {
  return AIR.blowPercent + AIR.blowPercentPerM * depthM;
}

function hasAir(boat: BoatStatus, neededPercent: number): boolean {
  const [first, second, third] = boat.airPercent;
  return first + second + third >= neededPercent;
}

function refusalToBlow(boat: BoatStatus): Refusal | null {
  if (boat.blowing) return 'already-blowing';
  if (boat.depthM < DEPTH.broachedM) return 'already-surfaced';
  // The reserve bottle is kept for a flat battery, which must always be survivable.
  const reserveOpen = boat.batteryPercent === 0;
  return reserveOpen || hasAir(boat, blowCostPercent(boat.depthM)) ? null : 'no-air';
}

function refusalToRaise(mast: Mast, boat: BoatStatus): Refusal | null {
  if (mast === 'scope' && isDamaged(boat, 'periscope')) return 'periscope-damaged';
  if (mast === 'snorkel' && isDamaged(boat, 'snorkel')) return 'snorkel-damaged';
  const tooDeep = boat.depthM > MASTS.raiseDepthM || boat.orderedDepthM > MASTS.strikeDepthM;
  return tooDeep ? 'too-deep-for-masts' : null;
}

export function refusalToFire(tubeIndex: TubeIndex, boat: BoatStatus): Refusal | null {
  const tube = boat.tubes[tubeIndex];
  // A tube that was fired in this very tick is empty, whatever the racks hold.
  const areRacksEmpty = TORPEDO_TYPES.every((type) => boat.racks[type] === 0);
  if (!holdsFish(tube) && areRacksEmpty) return 'no-torpedoes';
  if (isDamaged(boat, tubeIndex === 0 ? 'tube-1' : 'tube-2')) return 'tube-damaged';
  if (!tube.loaded) return boat.silentRunning ? 'reload-halted' : 'tube-reloading';
  if (boat.depthM > TORPEDOES[tube.type].deepestLaunchM) return 'too-deep-to-fire';
  return hasAir(boat, AIR.torpedoPercent) ? null : 'no-air';
}

/**
 * Why the boat cannot obey an order, or null if she can. The world refuses by this rule and the
 * stations grey out by it. It leaves out those that take a look, the chart or a word with Flag to find out.
 */
export function refusalOf(order: Order, boat: BoatStatus): Refusal | null {
  switch (order.kind) {
    case 'blow':
      return refusalToBlow(boat);
    case 'bottom':
      return boat.isBottomed ? 'already-bottomed' : null;
    case 'mast':
      return order.raised ? refusalToRaise(order.mast, boat) : null;
    case 'fire':
      return refusalToFire(order.tube, boat);
    case 'ping':
      if (isDamaged(boat, 'active-sonar')) return 'active-sonar-damaged';
      return boat.pingReadyInS > 0 ? 'transmitter-charging' : null;
    case 'stadimeter':
      if (!boat.masts.scope.raised) return 'scope-down';
      return boat.masts.scope.dry ? null : 'lens-covered';
    case 'steer-fish':
    case 'cut-wire':
      return boat.wires.some((wire) => wire.fish === order.fish) ? null : 'no-wire';
    case 'noisemaker':
      return boat.noisemakers > 0 ? null : 'no-noisemakers';
    case 'probe':
      return boat.probes > 0 ? null : 'no-probes';
    case 'repair-first':
      return isDamaged(boat, order.system) ? null : 'nothing-to-repair';
    case 'choose-fish':
      return torpedoesLeft(boat, order.type) > 0 ? null : 'none-of-that-type';
    case 'take-stores':
    case 'break-off':
      return boat.depthM > FLAG.deepestM ? 'too-deep-for-flag' : null;
    case 'telegraph':
    case 'rudder':
    case 'course':
    case 'depth':
    case 'take-sounding':
    case 'silent-running':
    case 'train-hydrophone':
    case 'turn-for-home':
      return null;
  }
}
