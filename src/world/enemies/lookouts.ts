import { horizontalRangeM, pointAt } from '../../core/geometry';
import { uniformAt } from '../../core/random';
import { showingOf, sightingChance, type Lookout } from '../../core/sighting';
import { MASTS } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { SEAMANSHIP } from '../../core/tuning/enemies';
import { OPTICS } from '../../core/tuning/sea';
import { knotsToMps } from '../../core/units';
import { boatAsNoise } from '../boat/noise';
import { nowS, sinceS } from '../clock';
import { sensorKey } from '../sensors/dice';
import { leavesTrack } from '../sensors/optics';
import type { Ship } from '../ships/ship';
import { BOAT_ID, type Torpedo, type World } from '../state';
import { fixOn, type Clue } from './clues';
import type { Lead } from './fix';

function lookoutOn({ mind }: Ship): Lookout {
  if (mind.role !== 'hunter') return 'merchant';
  return mind.state === 'patrol' ? 'idleEscort' : 'huntingEscort';
}

/** One second's roll. A ship that sights us flashes her signal lamp. */
export function lookForBoat(world: World, ship: Ship): Clue | null {
  const { boat } = world;
  const showing = showingOf(boat);
  if (showing === null) return null;
  const difficulty = DIFFICULTIES[world.difficulty];
  const rangeM = horizontalRangeM(ship, boat);
  const chance = sightingChance(boat, world.ocean.weather, difficulty, rangeM, lookoutOn(ship));
  if (uniformAt(sensorKey(world, 'lookout', ship.id, BOAT_ID)) >= chance) return null;

  ship.signalsUntilS = nowS(world) + SEAMANSHIP.signalLampS;
  const { speedMps } = boat;
  const forS = sinceS(world, world.aboard.exposedAtS ?? nowS(world));
  const feather = speedMps > knotsToMps(MASTS.featherKt);
  return {
    fix: fixOn(world, ship, boatAsNoise(boat), 'sighting'),
    sourceId: BOAT_ID,
    giveaway: { by: 'sighting', showing, forS, speedMps, feather },
  };
}

export function seesTrack(world: World, ship: Ship, torpedo: Torpedo): boolean {
  const reachM = Math.min(OPTICS.trackFromLookoutM, world.ocean.weather.visibilityM);
  return ship.depthM === 0 && leavesTrack(torpedo) && horizontalRangeM(ship, torpedo) < reachM;
}

/** Follows a torpedo's present heading backwards, so a fish that was steered misleads her. */
export function plotBack(world: World, ship: Ship, torpedo: Torpedo): Lead {
  const start = pointAt(torpedo, torpedo.headingDeg, -torpedo.runM);
  const guess = { id: torpedo.id, ...start, depthM: torpedo.depthM };
  return fixOn(world, ship, guess, 'track', torpedo);
}
