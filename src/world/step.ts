import type { Order } from '../core/orders';
import type { Report } from '../core/reports';
import { ESCORT } from '../core/tuning/enemies';
import { MIXED_LAYER, OPTICS } from '../core/tuning/sea';
import { TICKS_PER_SECOND } from '../core/units';
import { meetSeabed } from './boat/bottom';
import { controlDamage } from './boat/damage';
import { tendMasts } from './boat/masts';
import { moveBoat } from './boat/motion';
import { boatAsListener, updateSelfNoise } from './boat/noise';
import { obey } from './boat/orders';
import { runPlant } from './boat/plant';
import { copyStatus } from './boat/status';
import { pointOf } from './bodies';
import { isDue, nowS, sinceS } from './clock';
import { announce, direct } from './director/director';
import { broadcast, confirmBySight } from './director/flag';
import { command } from './enemies/command';
import { reasonAsGroup } from './enemies/reasoning/group';
import { detailStandBy } from './enemies/standBy';
import type { WorldEvent } from './events';
import { almanacProfile, updateWater } from './ocean/water';
import { copyWeather, updateWeather } from './ocean/weather';
import { reportOf } from './reporting';
import { receiveEchoes } from './sensors/active';
import { readOwnDepth } from './sensors/bathythermograph';
import { tonesUnderDial } from './sensors/narrowband';
import { dropHandles, lookAllRound } from './sensors/optics';
import { listenAllRound, listenUnderDial } from './sensors/passive';
import { collideShips, collideWithBoat } from './ships/collisions';
import { guideConvoy } from './ships/convoy';
import { moveShip } from './ships/motion';
import { settleWrecks } from './ships/sinking';
import { swim } from './ships/whales';
import type { World } from './state';
import { sinkCharges } from './weapons/charges';
import { runTorpedoes } from './weapons/torpedoes';

export interface Step {
  reports: Report[];
  events: WorldEvent[];
}

function clearTheSpent(world: World): void {
  const { bangs, decoys, bursts } = world;
  while (bangs.length > 0 && world.tick - bangs[0].tick > TICKS_PER_SECOND) bangs.shift();
  while (decoys.length > 0 && nowS(world) >= decoys[0].endsAtS) decoys.shift();
  while (bursts.length > 0 && sinceS(world, bursts[0].atS) > OPTICS.burstLastsS) bursts.shift();
}

function stepBoat(world: World, events: WorldEvent[]): void {
  const from = pointOf(world.boat);
  moveBoat(world.boat);
  meetSeabed(world, from, events);
  tendMasts(world, events);
  runPlant(world, events);
  controlDamage(world, events);
  updateSelfNoise(world);
}

function stepShips(world: World, events: WorldEvent[]): void {
  if (world.convoy !== null) guideConvoy(world, world.convoy);
  if (isDue(world, ESCORT.pingIntervalS)) {
    detailStandBy(world, events);
    reasonAsGroup(world);
  }
  for (const ship of world.ships) {
    // Each captain thinks once a second, and they take turns to spread the work.
    if (ship.sunkAtS === null && (world.tick + ship.id) % TICKS_PER_SECOND === 0) {
      command(world, ship, events);
    }
    moveShip(ship, world.ocean.weather.place);
  }
  for (const whale of world.whales) swim(world, whale);
  collideShips(world, events);
  collideWithBoat(world, events);
}

function readSensors(world: World, newSecond: boolean): Report[] {
  const listener = boatAsListener(world);
  const reports: Report[] = [{ kind: 'boat', boat: copyStatus(world.boat) }];
  if (newSecond) reports.push({ kind: 'weather', weather: copyWeather(world.ocean.weather) });
  if (world.tick === 1) reports.push({ kind: 'almanac', soundSpeed: almanacProfile(world) });
  reports.push(listenAllRound(world, listener));
  if (newSecond) {
    const tones = tonesUnderDial(world, listener);
    reports.push(listenUnderDial(world, listener), { kind: 'tones', tones }, readOwnDepth(world));
  }
  if (world.boat.masts.scope.raised) reports.push({ kind: 'optics', optics: lookAllRound(world) });
  else dropHandles(world);
  return reports;
}

/**
 * Runs one tick, in place. Once the patrol is over, it does nothing. `events` are any that an
 * instructor has caused since the last, to be reported with this tick's.
 */
export function stepWorld(world: World, orders: readonly Order[], events: WorldEvent[] = []): Step {
  if (world.outcome !== null) return { reports: [], events };
  if (world.tick === 0) announce(world.ships, events);
  world.tick++;
  clearTheSpent(world);

  const newSecond = isDue(world, 1);
  if (newSecond) {
    updateWeather(world, events);
    if (isDue(world, MIXED_LAYER.changesEveryS)) updateWater(world);
    settleWrecks(world, events);
    if (!world.isExercise) direct(world, events);
    broadcast(world, events);
  }
  for (const order of orders) obey(world, order, events);
  stepBoat(world, events);
  stepShips(world, events);
  runTorpedoes(world, events);
  sinkCharges(world, events);
  receiveEchoes(world, events);

  const reports = readSensors(world, newSecond);
  if (newSecond && world.boat.masts.scope.dry) confirmBySight(world, events);
  for (const event of events) {
    const report = reportOf(event, world);
    if (report !== null) reports.push(report);
  }
  return { reports, events };
}
