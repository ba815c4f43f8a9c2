import { degToRad, wrapDeg } from '../../core/angles';
import { pointAt, trueBearingDeg } from '../../core/geometry';
import {
  createStream,
  drawChance,
  drawOne,
  drawUniform,
  type RandomStream,
} from '../../core/random';
import type { ShipClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { CONVOY, LADDER } from '../../core/tuning/director';
import { knotsToMps } from '../../core/units';
import { offsetPoint, type Offset } from '../bodies';
import { NEVER_S } from '../clock';
import type { PlacedWhale } from '../scenario';
import { commission } from '../ships/commission';
import type { Convoy } from '../ships/ship';
import { addWhale } from '../ships/whales';
import type { World } from '../state';

const drawWithin = (stream: RandomStream, span: { least: number; most: number }): number =>
  drawUniform(stream, span.least, span.most);

function planConvoy(world: World): Convoy {
  const { stream, wave } = world.director;
  const offBowDeg = drawUniform(stream, -CONVOY.offBowDeg, CONVOY.offBowDeg);
  const start = pointAt(world.boat, world.boat.headingDeg + offBowDeg, CONVOY.startRangeM);
  const angleOnBowDeg = drawUniform(stream, CONVOY.leastAngleOnBowDeg, CONVOY.mostAngleOnBowDeg);
  const side = drawOne(stream, [-1, 1]);
  const courseDeg = wrapDeg(trueBearingDeg(start, world.boat) + side * angleOnBowDeg);
  return {
    ...start,
    headingDeg: courseDeg,
    speedMps: knotsToMps(SHIP_CLASSES.freighter.cruiseKt),
    baseCourseDeg: courseDeg,
    zig: { offsetDeg: 0, endsAtS: NEVER_S },
    stream: createStream(world.seed, `convoy ${wave}`),
  };
}

/** Columns about as many as their rows, centred on the guide. */
function merchantStations(count: number): Offset[] {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => ({
    aheadM: ((rows - 1) / 2 - Math.floor(index / columns)) * CONVOY.rowGapM,
    starboardM: ((index % columns) - (columns - 1) / 2) * CONVOY.columnGapM,
  }));
}

function screenStations(count: number, [corner]: readonly Offset[]): Offset[] {
  const radiusM = Math.hypot(corner.aheadM, corner.starboardM) + CONVOY.screenM;
  return CONVOY.screenBearingsDeg.slice(0, count).map((bearingDeg) => ({
    aheadM: radiusM * Math.cos(degToRad(bearingDeg)),
    starboardM: radiusM * Math.sin(degToRad(bearingDeg)),
  }));
}

function takeStation(world: World, convoy: Convoy, shipClass: ShipClass, station: Offset): void {
  const { headingDeg } = convoy;
  commission(
    world,
    { shipClass, ...offsetPoint(convoy, headingDeg, station), headingDeg },
    station,
  );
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
  const { stream } = world.director;
  const convoy = planConvoy(world);
  world.convoy = convoy;

  const { merchants, escorts, submarines } = fleetOfRung(rung);
  const stations = merchantStations(merchants);
  for (const station of stations) {
    const shipClass = drawChance(stream, LADDER.tankerChance) ? 'tanker' : 'freighter';
    takeStation(world, convoy, shipClass, station);
  }
  for (const station of screenStations(escorts, stations)) {
    takeStation(world, convoy, 'escort', station);
  }
  for (let sent = 0; sent < submarines; sent++) sendSubmarine(world, convoy);

  if (drawChance(stream, LADDER.trawlerChance)) {
    commission(world, { shipClass: 'trawler', ...placeNeutral(world) });
  }
  if (drawChance(stream, LADDER.whaleChance)) addWhale(world, placeNeutral(world));
}
