import { wrapDeg } from '../../core/angles';
import { roundToStep } from '../../core/numbers';
import { createStream, drawUniform, type RandomStream } from '../../core/random';
import type { ShipClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { DIFFICULTIES, type Difficulty } from '../../core/tuning/difficulty';
import { ESCORT, SUBMARINE } from '../../core/tuning/enemies';
import { knotsToMps } from '../../core/units';
import { pointOf, type Offset } from '../bodies';
import { NEVER_S } from '../clock';
import type { PlacedShip } from '../scenario';
import type { World } from '../state';
import { shipNoiseDb } from './motion';
import { drawName } from './names';
import { deepestClearM } from './seaRoom';
import type { Ship } from './ship';

const TONNAGE_STEP_GRT = 10;

/** From the triangular distribution whose peak is the typical tonnage. */
function drawTonnageGrt(stream: RandomStream, shipClass: ShipClass): number {
  const { least, typical, most } = SHIP_CLASSES[shipClass].tonnageGrt;
  const drawnGrt = drawUniform(stream, least, most);
  const tonnageGrt =
    drawnGrt < typical
      ? least + Math.sqrt((drawnGrt - least) * (typical - least))
      : most - Math.sqrt((most - drawnGrt) * (most - typical));
  return roundToStep(tonnageGrt, TONNAGE_STEP_GRT);
}

function createMind(shipClass: ShipClass, difficulty: Difficulty): Ship['mind'] {
  if (shipClass === 'trawler') return { role: 'neutral' };
  if (shipClass === 'freighter' || shipClass === 'tanker') {
    return { role: 'merchant', state: 'cruising', fleeCourseDeg: 0, scatterUntilS: NEVER_S };
  }
  const escortTorpedoes = difficulty.escortsShootBack ? ESCORT.torpedoes : 0;
  const weapons =
    shipClass === 'escort'
      ? { patterns: difficulty.patterns, torpedoes: escortTorpedoes, decoys: 0 }
      : { patterns: 0, torpedoes: SUBMARINE.torpedoes, decoys: difficulty.decoysPerSubmarine };
  return {
    role: 'hunter',
    state: 'patrol',
    stateAtS: NEVER_S,
    plot: null,
    search: null,
    attack: null,
    evasion: null,
    evadedIds: [],
    bearings: [],
    ...weapons,
    firedAtS: NEVER_S,
    dippedAtS: NEVER_S,
    towsFromS: null,
  };
}

export function commission(world: World, placed: PlacedShip, station: Offset | null = null): Ship {
  const { shipClass } = placed;
  const facts = SHIP_CLASSES[shipClass];
  const id = world.nextId++;
  const stream = createStream(world.seed, `ship ${id}`);
  const headingDeg = wrapDeg(placed.headingDeg);
  const speedMps = knotsToMps(placed.speedKt ?? facts.cruiseKt);
  const clearM = Math.max(0, deepestClearM(world.ocean.weather.place, placed));
  const depthM =
    shipClass === 'submarine' ? Math.min(placed.depthM ?? SUBMARINE.patrolDepthM, clearM) : 0;
  const ship: Ship = {
    id,
    eastM: placed.eastM,
    northM: placed.northM,
    depthM,
    headingDeg,
    speedMps,
    depthRateMps: 0,
    sound: facts.sound,
    noiseDb: shipNoiseDb({ shipClass, speedMps, damage: null }),
    handle: 0,
    name: placed.name ?? drawName(stream, shipClass, new Set(world.ships.map(({ name }) => name))),
    shipClass,
    variant: placed.variant ?? Math.floor(drawUniform(stream, 0, facts.variants)),
    tonnageGrt: placed.tonnageGrt ?? drawTonnageGrt(stream, shipClass),
    orderedCourseDeg: headingDeg,
    orderedSpeedMps: speedMps,
    orderedDepthM: depthM,
    station,
    route: (placed.route ?? []).map(pointOf),
    baseCourseDeg: headingDeg,
    cruiseMps: speedMps,
    zig: { offsetDeg: 0, endsAtS: NEVER_S },
    withdrawing: false,
    signalsUntilS: NEVER_S,
    collidedAtS: NEVER_S,
    damage: null,
    sunkAtS: null,
    watch: {
      heardS: 0,
      clueAtS: NEVER_S,
      heldAtS: null,
      deceivedAtS: NEVER_S,
      pingedAtS: NEVER_S,
      deafUntilS: NEVER_S,
    },
    mind: createMind(shipClass, DIFFICULTIES[world.difficulty]),
    stream,
  };
  world.ships.push(ship);
  return ship;
}
