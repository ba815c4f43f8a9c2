import { degToRad } from '../../core/angles';
import { horizontalRangeM, rangeRateMps, relativeBearingDeg, type Body } from '../../core/geometry';
import { createStream } from '../../core/random';
import { DIRECTOR, FLAG } from '../../core/tuning/director';
import { NEVER_S, nowS, sinceS } from '../clock';
import type { WaveEnd, WorldEvent } from '../events';
import type { WorldSetup } from '../scenario';
import { isDoomed } from '../ships/flooding';
import { willComeNearer } from '../ships/passage';
import type { Ship } from '../ships/ship';
import type { Director, World } from '../state';
import { planConvoy } from './encounter';
import { reportWave, withdrawReports } from './flag';
import { sailRung } from './ladder';

type Running = NonNullable<Director['running']>;

export function createDirector({ seed, scenario }: WorldSetup): Director {
  const stream = createStream(seed, 'director');
  const plan = { ...scenario.waves, convoy: { ...scenario.waves.convoy } };
  return { plan, wave: 0, sailed: 0, running: null, nextWaveAtS: 0, stream };
}

/** The wave's ships that are still in the fight. */
function hostiles(world: World): Ship[] {
  return world.ships.filter(
    (ship) => ship.mind.role !== 'neutral' && !ship.withdrawing && ship.sunkAtS === null,
  );
}

function isLeavingBeyond(world: World, body: Body, rangeM: number): boolean {
  return horizontalRangeM(world.boat, body) > rangeM && rangeRateMps(world.boat, body) > 0;
}

export function announce(ships: readonly Ship[], events: WorldEvent[]): void {
  for (const { id, name, shipClass, variant } of ships) {
    events.push({ kind: 'ship-arrived', shipId: id, name, shipClass, variant });
  }
}

/** How long a convoy will take to come abeam of where the boat is now. */
function approachS({ convoy, boat }: World): number {
  if (convoy === null) return 0;
  const offBowRad = degToRad(relativeBearingDeg(convoy, boat));
  return (horizontalRangeM(convoy, boat) * Math.cos(offBowRad)) / convoy.cruiseMps;
}

function beginWave(world: World, events: WorldEvent[]): void {
  const { director } = world;
  const ships = hostiles(world);
  const hasMerchants = ships.some((ship) => ship.mind.role === 'merchant');
  const startedAtS = nowS(world);
  const closeAtS = startedAtS + approachS(world) + DIRECTOR.approachS;
  director.wave++;
  director.running = { startedAtS, closeAtS, hasMerchants };
  events.push({ kind: 'wave-began', wave: director.wave });
  reportWave(world, ships, true);
}

function sailNextWave(world: World, events: WorldEvent[]): void {
  const { director } = world;
  const { firstRung, count } = director.plan;
  if (nowS(world) < director.nextWaveAtS || director.sailed === count) return;
  const convoy = planConvoy(world);
  if (convoy === null) {
    director.nextWaveAtS = nowS(world) + DIRECTOR.betweenWavesS;
    return;
  }
  const alreadyAtSea = world.ships.length;
  // A hunt that is still going on keeps its plot, but the new convoy has had no alarm.
  world.radio.alarmAtS = NEVER_S;
  sailRung(world, convoy, firstRung + director.sailed++);
  announce(world.ships.slice(alreadyAtSea), events);
  beginWave(world, events);
}

const isClose = (world: World, ship: Ship): boolean =>
  horizontalRangeM(world.boat, ship) < DIRECTOR.closeContactM;

/** A scenario may place a ship hours away, or send her off by a route that comes back. */
function isStillToCome(world: World, ship: Ship): boolean {
  const isPlaced = world.director.sailed === 0 && !ship.withdrawing;
  return isPlaced && !isClose(world, ship) && willComeNearer(ship, world.boat);
}

function whyWaveEnds(world: World, running: Running): WaveEnd | null {
  const ships = hostiles(world);
  const awaited = ships.filter((ship) => isStillToCome(world, ship));
  // Neither of the wave's clocks runs until they have all had their chance to arrive.
  if (awaited.length > 0) running.startedAtS = nowS(world);
  if (awaited.length > 0 || ships.some((ship) => isClose(world, ship))) {
    running.closeAtS = Math.max(running.closeAtS, nowS(world));
  }
  const forgotten = sinceS(world, running.closeAtS) >= DIRECTOR.writeOffS;
  if (forgotten || sinceS(world, running.startedAtS) >= DIRECTOR.longestWaveS) return 'written-off';

  // A hunt close at hand is played out, even with no merchant left to guard.
  const hunted = ships.some(
    (ship) => ship.mind.role === 'hunter' && ship.mind.state !== 'patrol' && isClose(world, ship),
  );
  const quarry = ships.filter((ship) => ship.mind.role === 'merchant' || !running.hasMerchants);
  const hasEscaped = (ship: Ship): boolean =>
    isLeavingBeyond(world, ship, DIRECTOR.escapedM) && !awaited.includes(ship);
  if (hunted || !quarry.every(hasEscaped)) return null;
  return quarry.length === 0 ? 'sunk' : 'escaped';
}

/** What is left of the wave sails away, still on its guard, and is never snatched from under the periscope. */
function endWave(world: World, why: WaveEnd, events: WorldEvent[]): void {
  const { director } = world;
  for (const ship of world.ships) {
    ship.withdrawing = true;
    // An escort keeps company with her merchants.
    if (world.convoy && ship.station) ship.cruiseMps = world.convoy.cruiseMps;
    ship.station = null;
  }
  world.convoy = null;
  world.tally.wavesCleared++;
  director.running = null;
  director.nextWaveAtS = nowS(world) + FLAG.waitsForBoatS;
  const { wave } = director;
  withdrawReports(world);
  world.flag.waiting.push({
    dueAtS: nowS(world),
    signal: { what: 'wave-over', wave, tenderUntilS: null },
  });
  events.push({ kind: 'wave-over', wave, why });
}

export function breakOff(world: World, events: WorldEvent[]): void {
  if (world.director.running) endWave(world, 'broken-off', events);
  else events.push({ kind: 'refused', refusal: 'nothing-to-break-off' });
}

function forgetTheDistant(world: World, events: WorldEvent[]): void {
  const isGone = (body: Body): boolean => isLeavingBeyond(world, body, DIRECTOR.forgottenM);
  const gone = world.ships.filter(
    (ship) =>
      ship.sunkAtS === null &&
      (ship.withdrawing || ship.mind.role === 'neutral') &&
      isGone(ship) &&
      !isDoomed(ship) &&
      !isStillToCome(world, ship),
  );
  for (const { id, name, shipClass, damage } of gone) {
    events.push({ kind: 'ship-left', shipId: id });
    if (damage) world.flag.escaped.push({ name, shipClass });
  }
  if (gone.length > 0) world.ships = world.ships.filter((ship) => !gone.includes(ship));
  if (world.whales.some(isGone)) world.whales = world.whales.filter((whale) => !isGone(whale));
}

/** Runs once a second. A scenario's own ships are its first wave. */
export function direct(world: World, events: WorldEvent[]): void {
  const { director } = world;
  if (director.running !== null) {
    const why = whyWaveEnds(world, director.running);
    const isReportDue = sinceS(world, world.flag.reportedAtS) >= FLAG.reportsEveryS;
    if (why !== null) endWave(world, why, events);
    else if (isReportDue) reportWave(world, hostiles(world), false);
  } else if (hostiles(world).length > 0) {
    beginWave(world, events);
  } else {
    sailNextWave(world, events);
  }
  forgetTheDistant(world, events);
}
