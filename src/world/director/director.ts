import { wrapDeg } from '../../core/angles';
import { horizontalRangeM, rangeRateMps, trueBearingDeg, type Body } from '../../core/geometry';
import { roundToStep } from '../../core/numbers';
import { createStream, drawUniform } from '../../core/random';
import { CONVOY, DIRECTOR } from '../../core/tuning/director';
import { nowS, sinceS } from '../clock';
import { quietRadio } from '../enemies/radio';
import type { WaveEnd, WorldEvent } from '../events';
import type { WorldSetup } from '../scenario';
import { willComeNearer } from '../ships/passage';
import type { Ship } from '../ships/ship';
import type { Director, World } from '../state';
import { sailRung } from './ladder';

type Running = NonNullable<Director['running']>;

export function createDirector({ seed, scenario }: WorldSetup): Director {
  const stream = createStream(seed, 'director');
  return { plan: { ...scenario.waves }, wave: 0, sailed: 0, running: null, nextWaveAtS: 0, stream };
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

function beginWave(world: World, events: WorldEvent[]): void {
  const { director } = world;
  const ships = hostiles(world);
  const merchants = ships.filter((ship) => ship.mind.role === 'merchant');
  const startedAtS = nowS(world);
  const closeAtS = startedAtS + DIRECTOR.approachS;
  director.wave++;
  director.running = { startedAtS, closeAtS, hasMerchants: merchants.length > 0 };

  // Flag knows nothing of submarines, and so may have nothing to say.
  const surfaced = ships.filter((ship) => ship.shipClass !== 'submarine');
  const guide = world.convoy ?? merchants.at(0) ?? surfaced.at(0);
  if (guide === undefined) return;
  const roughDeg = (angleDeg: number): number => {
    const errorDeg = drawUniform(director.stream, -1, 1) * CONVOY.intelligenceDeg;
    return wrapDeg(roundToStep(angleDeg + errorDeg, CONVOY.intelligenceDeg));
  };
  const intelligence = {
    what: 'convoy',
    wave: director.wave,
    bearingDeg: roughDeg(trueBearingDeg(world.boat, guide)),
    courseDeg: roughDeg(guide.headingDeg),
    ships: surfaced.length,
  } as const;
  events.push({ kind: 'wave-began', intelligence });
}

function sailNextWave(world: World, events: WorldEvent[]): void {
  const { director } = world;
  const { firstRung, count } = director.plan;
  if (nowS(world) < director.nextWaveAtS || director.sailed === count) return;
  const alreadyAtSea = world.ships.length;
  sailRung(world, firstRung + director.sailed++);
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

function resupply({ boat, aboard }: World): void {
  const { reloads, noisemakers } = aboard.fullStores;
  const emptyTubes = boat.tubes.filter((tube) => !tube.loaded && tube.reloadLeftS === 0).length;
  boat.reloads = reloads + emptyTubes;
  boat.noisemakers = noisemakers;
}

/** What is left of the wave sails away, and is never snatched from under the periscope. */
function endWave(world: World, why: WaveEnd, events: WorldEvent[]): void {
  const { director } = world;
  for (const ship of world.ships) {
    ship.withdrawing = true;
    ship.station = null;
  }
  world.convoy = null;
  world.radio = quietRadio();
  world.tally.wavesCleared++;
  director.running = null;
  director.nextWaveAtS = nowS(world) + DIRECTOR.betweenWavesS;
  const resupplied = director.plan.resupply;
  if (resupplied) resupply(world);
  events.push({ kind: 'wave-over', wave: director.wave, why, resupplied });
}

function forgetTheDistant(world: World, events: WorldEvent[]): void {
  const isGone = (body: Body): boolean => isLeavingBeyond(world, body, DIRECTOR.forgottenM);
  const gone = world.ships.filter(
    (ship) =>
      ship.sunkAtS === null &&
      (ship.withdrawing || ship.mind.role === 'neutral') &&
      isGone(ship) &&
      !isStillToCome(world, ship),
  );
  for (const ship of gone) events.push({ kind: 'ship-left', shipId: ship.id });
  if (gone.length > 0) world.ships = world.ships.filter((ship) => !gone.includes(ship));
  if (world.whales.some(isGone)) world.whales = world.whales.filter((whale) => !isGone(whale));
}

/** Runs once a second. A scenario's own ships are its first wave. */
export function direct(world: World, events: WorldEvent[]): void {
  const { director } = world;
  if (director.running !== null) {
    const why = whyWaveEnds(world, director.running);
    if (why !== null) endWave(world, why, events);
  } else if (hostiles(world).length > 0) {
    beginWave(world, events);
  } else {
    sailNextWave(world, events);
  }
  forgetTheDistant(world, events);
}
