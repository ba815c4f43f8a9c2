import { wrapDeg } from '../../core/angles';
import { clamp } from '../../core/numbers';
import type { Order } from '../../core/orders';
import { blowCostPercent, refusalOf } from '../../core/refusals';
import { DEPTH, MAX_RUDDER_DEG } from '../../core/tuning/boat';
import { breakOff } from '../director/director';
import { takeStores } from '../director/flag';
import type { WorldEvent } from '../events';
import { endPatrol } from '../outcome';
import { ping } from '../sensors/active';
import { launchProbe } from '../sensors/bathythermograph';
import { takeStadimeter } from '../sensors/optics';
import { takeSounding } from '../sensors/sounder';
import { BOAT_ID, type World } from '../state';
import { dropDecoy } from '../weapons/decoys';
import { fireTube } from '../weapons/launch';
import { cutWire, steerFish } from '../weapons/wires';
import { beginSettling, leaveBottom } from './bottom';
import { repairFirst } from './damage';
import { spendAir } from './plant';

function carryOut(world: World, order: Order, events: WorldEvent[]): void {
  const { boat } = world;
  switch (order.kind) {
    case 'telegraph':
      boat.telegraph = order.setting;
      if (order.setting !== 'stop') leaveBottom(world, events);
      return;
    case 'rudder':
      boat.orderedCourseDeg = null;
      // Adding zero turns -0 into 0, which is what JSON would store.
      boat.orderedRudderDeg = clamp(order.angleDeg, -MAX_RUDDER_DEG, MAX_RUDDER_DEG) + 0;
      return;
    case 'course':
      boat.orderedCourseDeg = wrapDeg(order.courseDeg);
      return;
    case 'depth':
      boat.orderedDepthM = clamp(order.depthM, DEPTH.shallowestOrderM, DEPTH.deepestOrderM);
      // The tanks are vented, and the air is gone.
      boat.blowing = false;
      return leaveBottom(world, events, boat.orderedDepthM);
    case 'blow':
      spendAir(boat, blowCostPercent(boat.depthM));
      boat.orderedDepthM = DEPTH.shallowestOrderM;
      boat.blowing = true;
      return leaveBottom(world, events, boat.orderedDepthM);
    case 'bottom':
      return beginSettling(world, events);
    case 'take-sounding':
      return takeSounding(world, events);
    case 'mast':
      boat.masts[order.mast].raised = order.raised;
      return;
    case 'silent-running':
      boat.silentRunning = order.on;
      return;
    case 'train-hydrophone':
      world.aboard.hydrophoneDeg = wrapDeg(order.bearingDeg);
      return;
    case 'ping':
      return ping(world, events);
    case 'probe':
      return launchProbe(world, events);
    case 'stadimeter':
      return takeStadimeter(world, order.bearingDeg, events);
    case 'fire':
      return fireTube(world, order, events);
    case 'steer-fish':
      return steerFish(world, order.fish, order.aim);
    case 'cut-wire':
      return cutWire(world, order.fish, events);
    case 'noisemaker':
      boat.noisemakers--;
      return dropDecoy(world, BOAT_ID, boat, events);
    case 'repair-first':
      return repairFirst(boat, order.system);
    case 'choose-fish':
      boat.tubes[order.tube].chosen = order.type;
      return;
    case 'take-stores':
      return takeStores(world, events);
    case 'break-off':
      return breakOff(world, events);
    case 'turn-for-home':
      return endPatrol(world, { result: 'home' }, events);
  }
}

export function obey(world: World, order: Order, events: WorldEvent[]): void {
  const refusal = refusalOf(order, world.boat);
  if (refusal === null) carryOut(world, order, events);
  else events.push({ kind: 'refused', refusal });
}
