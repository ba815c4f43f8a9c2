import { trueBearingDeg, type Point, type Position } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import type { Order } from '../../core/orders';
import { armingDistanceM } from '../../core/torpedoes';
import { AIR, DEPTH } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { SOURCE_DB } from '../../core/tuning/sound';
import { TORPEDO, TORPEDOES } from '../../core/tuning/weapons';
import { spendAir } from '../boat/plant';
import { pointOf, positionOf } from '../bodies';
import type { WorldEvent } from '../events';
import type { Ship } from '../ships/ship';
import { BOAT_ID, type Torpedo, type World } from '../state';
import { refreshWires } from './wires';

type Settings = Pick<
  Torpedo,
  'firerId' | 'type' | 'fish' | 'headingDeg' | 'speedMps' | 'armingM' | 'runDepthM' | 'seekerRangeM'
>;

function launch(world: World, from: Position, aim: Point, settings: Settings): number {
  const id = world.nextId++;
  world.torpedoes.push({
    id,
    ...positionOf(from),
    ...settings,
    runDepthM: clamp(settings.runDepthM, 0, DEPTH.deepestOrderM),
    depthRateMps: 0,
    sound: 'torpedo',
    noiseDb: SOURCE_DB.torpedo,
    handle: 0,
    phase: 'running',
    runM: 0,
    aim: pointOf(aim),
    steersForAim: true,
    wired: settings.firerId === BOAT_ID && settings.type === 'homing',
    lockId: null,
    decoyed: false,
    nearest: null,
  });
  return id;
}

/** Our fish leave along the boat's head, and turn for their aim point. */
export function fireTube(
  world: World,
  { tube, aim, armingM, runDepthM }: Extract<Order, { kind: 'fire' }>,
  events: WorldEvent[],
): void {
  const { boat } = world;
  const { type } = boat.tubes[tube];
  const { speedMps, seekerRangeM } = TORPEDOES[type];
  boat.tubes[tube].loaded = false;
  spendAir(boat, AIR.torpedoPercent);
  const fish = ++world.tally.torpedoesFired;
  const torpedoId = launch(world, boat, aim, {
    firerId: BOAT_ID,
    fish,
    headingDeg: boat.headingDeg,
    type,
    speedMps,
    armingM: armingDistanceM(type, armingM),
    runDepthM,
    seekerRangeM,
  });
  refreshWires(world);
  world.bangs.push({ what: 'launch', ...positionOf(boat), tick: world.tick });
  events.push({ kind: 'torpedo-fired', torpedoId, tube, fish, type, at: positionOf(boat) });
}

export function fireAtBoat(world: World, ship: Ship, aim: Position, events: WorldEvent[]): void {
  const { enemyTorpedoSpeedMps, enemySeekerRangeM } = DIFFICULTIES[world.difficulty];
  const torpedoId = launch(world, ship, aim, {
    firerId: ship.id,
    type: 'homing',
    fish: 0,
    headingDeg: trueBearingDeg(ship, aim),
    speedMps: enemyTorpedoSpeedMps,
    armingM: TORPEDO.enemyArmingM,
    runDepthM: aim.depthM,
    seekerRangeM: enemySeekerRangeM,
  });
  events.push({ kind: 'enemy-fired', torpedoId, byId: ship.id, at: positionOf(ship) });
}
