import { isLandBetween } from '../../core/acoustics/section';
import { horizontalRangeM, pointAt, type Point } from '../../core/geometry';
import { lightShare, nightShare } from '../../core/light';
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
import { nearestFirst, type Ship } from '../ships/ship';
import { isBurning } from '../ships/wounds';
import { BOAT_ID, type Torpedo, type World } from '../state';
import { fixOn, type Clue } from './clues';
import type { Lead } from './fix';

function lookoutOn({ mind }: Ship): Lookout {
  if (mind.role !== 'hunter') return 'merchant';
  return mind.state === 'patrol' ? 'idleEscort' : 'huntingEscort';
}

function lightAt({ ships, ocean }: World, place: Point): number {
  if (nightShare(ocean.weather) === 0) return 1;
  const [fire] = nearestFirst(ships.filter(isBurning), place);
  return lightShare(ocean.weather, fire ? horizontalRangeM(fire, place) : null);
}

/** One second's roll. A ship that sights us flashes her signal lamp. */
export function lookForBoat(world: World, ship: Ship): Clue | null {
  const { boat } = world;
  const showing = showingOf(boat);
  if (showing === null) return null;
  const difficulty = DIFFICULTIES[world.difficulty];
  const rangeM = horizontalRangeM(ship, boat);
  const { weather } = world.ocean;
  const chance = sightingChance(
    boat,
    weather,
    difficulty,
    rangeM,
    lookoutOn(ship),
    lightAt(world, boat),
  );
  if (uniformAt(sensorKey(world, 'lookout', ship.id, BOAT_ID)) >= chance) return null;
  if (isLandBetween(weather.place, ship, boat)) return null;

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
  if (ship.depthM > 0 || !leavesTrack(torpedo)) return false;
  const reachM = Math.min(OPTICS.trackFromLookoutM, world.ocean.weather.visibilityM);
  return horizontalRangeM(ship, torpedo) < reachM * lightAt(world, torpedo);
}

/** Follows a torpedo's present heading backwards, so a fish that was steered misleads her. */
export function plotBack(world: World, ship: Ship, torpedo: Torpedo): Lead {
  const start = pointAt(torpedo, torpedo.headingDeg, -torpedo.runM);
  const guess = { id: torpedo.id, ...start, depthM: torpedo.depthM };
  return fixOn(world, ship, guess, 'track', torpedo);
}
