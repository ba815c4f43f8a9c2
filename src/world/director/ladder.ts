import { pointAt, trueBearingDeg } from '../../core/geometry';
import { drawChance, drawUniform, drawWithin } from '../../core/random';
import type { ShipClass } from '../../core/reports';
import { CONVOY, LADDER } from '../../core/tuning/director';
import { mpsToKnots } from '../../core/units';
import { offsetPoint, type Offset } from '../bodies';
import type { PlacedWhale } from '../scenario';
import { commission } from '../ships/commission';
import type { Convoy } from '../ships/ship';
import { addWhale } from '../ships/whales';
import type { World } from '../state';
import { merchantStations, planConvoy, screenStations } from './encounter';

function takeStation(world: World, convoy: Convoy, shipClass: ShipClass, station: Offset): void {
  const { headingDeg, cruiseMps } = convoy;
  const place = offsetPoint(convoy, headingDeg, station);
  const speed = shipClass === 'escort' ? {} : { speedKt: mpsToKnots(cruiseMps) };
  commission(world, { shipClass, ...place, headingDeg, ...speed }, station);
}

/** She creeps ahead of the convoy, on its course, toward the water where we shall meet it. */
function sendSubmarine(world: World, convoy: Convoy): void {
  const { stream } = world.director;
  const bearingDeg = trueBearingDeg(world.boat, convoy) + drawUniform(stream, -30, 30);
  commission(world, {
    shipClass: 'submarine',
    ...pointAt(world.boat, bearingDeg, drawWithin(stream, CONVOY.submarineRangeM)),
    headingDeg: convoy.baseCourseDeg,
    depthM: drawWithin(stream, CONVOY.submarineDepthM),
  });
}

function placeNeutral(world: World): PlacedWhale {
  const { stream } = world.director;
  const rangeM = drawWithin(stream, CONVOY.neutralRangeM);
  const start = pointAt(world.boat, drawUniform(stream, 0, 360), rangeM);
  return { ...start, headingDeg: drawUniform(stream, 0, 360) };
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
export function sailRung(world: World, rung: number): void {
  const { stream, plan } = world.director;
  const convoy = planConvoy(world);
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
    commission(world, { shipClass: 'trawler', ...placeNeutral(world) });
  }
  if (drawChance(stream, LADDER.whaleChance)) addWhale(world, placeNeutral(world));
}
