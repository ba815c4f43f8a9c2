import { approachDeg } from '../../core/angles';
import { seabedDepthM } from '../../core/atlas/seabed';
import { assuredDepthM } from '../../core/atlas/seaRoom';
import { horizontalRangeM, targetAngleDeg, trueBearingDeg, type Point } from '../../core/geometry';
import { pathToHullM, type HullSize } from '../../core/hulls';
import { approach } from '../../core/numbers';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { clearanceM, towingShipId } from '../../core/torpedoes';
import { HULL } from '../../core/tuning/boat';
import { TORPEDO, TORPEDOES } from '../../core/tuning/weapons';
import { TICK_S } from '../../core/units';
import { boatAsNoise } from '../boat/noise';
import { advance, isWithinBox, pointOf, positionOf, type Noisy } from '../bodies';
import type { WorldEvent } from '../events';
import { hasBrokenUp, type Ship } from '../ships/ship';
import { BOAT_ID, type Ground, type MissReason, type Torpedo, type World } from '../state';
import { seek } from './seeker';
import { burstOnDecoy, strikeBoat, strikeShip } from './warheads';
import { endWire, refreshWires, strainWire } from './wires';

type Target = Ship | Noisy;

/** No part of a hull, nor of the reach of a fuze round it, lies further from her centre. */
const HULL_REACH_M = 120;
/** A fish leaves at the keel's depth, and must not end there when the boat lies on the bottom. */
const TUBES_ABOVE_KEEL_M = 2;
/** Ground in less water than this is called the shore. */
const SHORE_M = 8;

const isShip = (target: Target): target is Ship => 'shipClass' in target;
const sizeOf = (target: Target): HullSize =>
  isShip(target) ? SHIP_CLASSES[target.shipClass] : HULL;

function steer(torpedo: Torpedo, quarry: Noisy | null): void {
  if (horizontalRangeM(torpedo, torpedo.aim) < TORPEDO.aimReachedM) torpedo.steersForAim = false;
  const goal = quarry ?? (torpedo.steersForAim ? torpedo.aim : null);
  if (goal !== null) {
    const turnDeg = TORPEDO.turnDegPerS * TICK_S;
    torpedo.headingDeg = approachDeg(torpedo.headingDeg, trueBearingDeg(torpedo, goal), turnDeg);
  }
  const goalDepthM = quarry?.depthM ?? torpedo.runDepthM;
  const depthM = approach(torpedo.depthM, goalDepthM, TORPEDO.depthRateMps * TICK_S);
  torpedo.depthRateMps = (depthM - torpedo.depthM) / TICK_S;
  torpedo.depthM = depthM;
}

function reasonForMiss(torpedo: Torpedo, target: Target, asideM: number): MissReason {
  if (asideM <= TORPEDOES[torpedo.type].hitRangeM)
    return torpedo.phase === 'running' ? 'unarmed' : 'wrong-depth';
  return Math.abs(targetAngleDeg(torpedo, target)) < 90 ? 'ahead' : 'astern';
}

/** Tests the whole of this tick's path, and remembers the nearest miss. */
function strikes(torpedo: Torpedo, from: Point, target: Target): boolean {
  const nearestM = torpedo.nearest?.missM ?? Infinity;
  if (!isWithinBox(torpedo, target, nearestM + HULL_REACH_M + torpedo.speedMps * TICK_S))
    return false;
  const asideM = pathToHullM(from, torpedo, target, sizeOf(target));
  const draughtM = isShip(target) ? SHIP_CLASSES[target.shipClass].draughtM : 0;
  const verticalM = clearanceM(torpedo.depthM, target.depthM, draughtM);
  const { hitRangeM, hitDepthM } = TORPEDOES[torpedo.type];
  const inReach = asideM <= hitRangeM && verticalM <= hitDepthM;
  if (inReach && torpedo.phase !== 'running') return true;

  const missM = Math.sqrt(asideM * asideM + verticalM * verticalM);
  if (missM < nearestM) {
    const why = reasonForMiss(torpedo, target, asideM);
    torpedo.nearest = { targetId: target.id, missM, runM: torpedo.runM, why };
  }
  return false;
}

function groundStruck({ ocean }: World, torpedo: Torpedo): Ground | null {
  const { place } = ocean.weather;
  if (torpedo.depthM < assuredDepthM(place, torpedo)) return null;
  const bedM = seabedDepthM(place, torpedo);
  if (bedM > Math.max(0, torpedo.depthM - TUBES_ABOVE_KEEL_M)) return null;
  return bedM < SHORE_M ? 'shore' : 'seabed';
}

function runOut(torpedo: Torpedo, ground: Ground | null, events: WorldEvent[]): void {
  const { nearest } = torpedo;
  const stillClosing = nearest === null || nearest.runM === torpedo.runM;
  const why = stillClosing ? 'out-of-fuel' : nearest.why;
  events.push({
    kind: 'torpedo-missed',
    torpedoId: torpedo.id,
    byId: torpedo.firerId,
    at: positionOf(torpedo),
    why: ground ?? (torpedo.decoyed ? 'decoyed' : why),
    nearest: nearest && {
      targetId: nearest.targetId,
      missM: nearest.missM,
      agoS: (torpedo.runM - nearest.runM) / torpedo.speedMps,
    },
  });
}

/** Returns whether the fish runs on. */
function run(world: World, torpedo: Torpedo, events: WorldEvent[]): boolean {
  // A fish never turns on its own side's hulls, whatever the speed at which it was fired.
  const targets: Target[] =
    torpedo.firerId === BOAT_ID
      ? world.ships.filter((ship) => !hasBrokenUp(world, ship))
      : [boatAsNoise(world.boat)];
  const quarry = seek(world, torpedo, events);
  steer(torpedo, quarry);
  const from = pointOf(torpedo);
  advance(torpedo);
  torpedo.runM += torpedo.speedMps * TICK_S;
  strainWire(world, torpedo, events);

  const isAtQuarry =
    quarry !== null && horizontalRangeM(torpedo, quarry) <= TORPEDOES[torpedo.type].hitRangeM;
  const towerId = quarry && towingShipId(quarry.id);
  // One of ours holds its fire along the side of the ship that it is homing on, until it reaches the noise.
  const passingId = quarry && !isAtQuarry ? (towerId ?? quarry.id) : null;
  const struck = targets.find(
    (target) => strikes(torpedo, from, target) && !(isShip(target) && target.id === passingId),
  );
  const isFoiled = isAtQuarry && towerId !== null;
  const ground = groundStruck(world, torpedo);
  if (!struck && !isFoiled && !ground && torpedo.runM < TORPEDOES[torpedo.type].maxRunM)
    return true;
  endWire(torpedo, 'run-ended', events);
  if (struck && isShip(struck)) strikeShip(world, torpedo, struck, events);
  else if (struck) strikeBoat(world, torpedo, events);
  else if (isFoiled) burstOnDecoy(world, torpedo, towerId, events);
  else runOut(torpedo, ground, events);
  return false;
}

export function runTorpedoes(world: World, events: WorldEvent[]): void {
  if (world.torpedoes.length === 0) return;
  world.torpedoes = world.torpedoes.filter((torpedo) => run(world, torpedo, events));
  refreshWires(world);
}
