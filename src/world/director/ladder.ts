import { seabedDepthM } from '../../core/atlas/seabed';
import { ASSURED_WITHIN_M } from '../../core/atlas/seaRoom';
import { horizontalRangeM, pointAt, trueBearingDeg, type Point } from '../../core/geometry';
import { drawChance, drawUniform, drawWithin } from '../../core/random';
import type { ShipClass } from '../../core/reports';
import { CONVOY, LADDER } from '../../core/tuning/director';
import { SEA_ROOM } from '../../core/tuning/seabed';
import { mpsToKnots } from '../../core/units';
import { offsetPoint, type Offset } from '../bodies';
import type { PlacedWhale } from '../scenario';
import { commission } from '../ships/commission';
import type { Convoy } from '../ships/ship';
import { addWhale } from '../ships/whales';
import type { World } from '../state';
import { merchantStations, screenStations } from './encounter';

const SEAWARD_STEPS = 20;

/** The point, or the first on the way from it to the convoy that has water enough. */
function afloat({ ocean }: World, convoy: Convoy, point: Point): Point {
  const stepM = horizontalRangeM(point, convoy) / SEAWARD_STEPS;
  for (let step = 0; step < SEAWARD_STEPS; step++) {
    const moved = pointAt(point, trueBearingDeg(point, convoy), step * stepM);
    if (seabedDepthM(ocean.weather.place, moved) >= SEA_ROOM.wantedM) return moved;
  }
  return pointAt(convoy, trueBearingDeg(convoy, point), ASSURED_WITHIN_M);
}

function takeStation(world: World, convoy: Convoy, shipClass: ShipClass, station: Offset): void {
  const { headingDeg, cruiseMps } = convoy;
  const place = afloat(world, convoy, offsetPoint(convoy, headingDeg, station));
  const speed = shipClass === 'escort' ? {} : { speedKt: mpsToKnots(cruiseMps) };
  commission(world, { shipClass, ...place, headingDeg, ...speed }, station);
}

/** She creeps ahead of the convoy, on its course, toward the water where we shall meet it. */
function sendSubmarine(world: World, convoy: Convoy): void {
  const { stream } = world.director;
  const bearingDeg = trueBearingDeg(world.boat, convoy) + drawUniform(stream, -30, 30);
  commission(world, {
    shipClass: 'submarine',
    ...afloat(
      world,
      convoy,
      pointAt(world.boat, bearingDeg, drawWithin(stream, CONVOY.submarineRangeM)),
    ),
    headingDeg: convoy.baseCourseDeg,
    depthM: drawWithin(stream, CONVOY.submarineDepthM),
  });
}

function placeNeutral(world: World, convoy: Convoy): PlacedWhale {
  const { stream } = world.director;
  const rangeM = drawWithin(stream, CONVOY.neutralRangeM);
  const start = pointAt(world.boat, drawUniform(stream, 0, 360), rangeM);
  return { ...afloat(world, convoy, start), headingDeg: drawUniform(stream, 0, 360) };
}

/** The hostile ships of one rung. A trawler may pass as well. */
export function fleetOfRung(rung: number): {
  merchants: number;
  escorts: number;
  submarines: number;
} {
  return {
    merchants: Math.min(LADDER.mostMerchants, LADDER.merchantsOnFirstRung + rung - 1),
    escorts: Math.min(LADDER.mostEscorts, Math.ceil(rung / LADDER.rungsPerEscort)),
    submarines: LADDER.submarineRungs.filter((fromRung) => rung >= fromRung).length,
  };
}

/** Puts to sea the convoy, screen and passers-by of one rung. */
export function sailRung(world: World, convoy: Convoy, rung: number): void {
  const { stream, plan } = world.director;
  world.convoy = convoy;

  const { merchants, escorts, submarines } = fleetOfRung(rung);
  const stations = merchantStations(world.director, merchants);
  for (const station of stations) {
    const shipClass = drawChance(stream, plan.convoy?.tankers ?? LADDER.tankerChance)
      ? 'tanker'
      : 'freighter';
    takeStation(world, convoy, shipClass, station);
  }
  for (const station of screenStations(stream, escorts, stations)) {
    takeStation(world, convoy, 'escort', station);
  }
  for (let sent = 0; sent < submarines; sent++) sendSubmarine(world, convoy);

  if (drawChance(stream, LADDER.trawlerChance)) {
    commission(world, { shipClass: 'trawler', ...placeNeutral(world, convoy) });
  }
  if (drawChance(stream, LADDER.whaleChance)) addWhale(world, placeNeutral(world, convoy));
}
