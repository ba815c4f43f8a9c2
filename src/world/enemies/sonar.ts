import { echoExcessDb, noiseExcessDb, type Listener } from '../../core/acoustics/sonarEquation';
import { horizontalRangeM } from '../../core/geometry';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { ESCORT, HUNTER, SUBMARINE } from '../../core/tuning/enemies';
import { ACTIVE } from '../../core/tuning/sound';
import { knotsToMps } from '../../core/units';
import { boatAsNoise } from '../boat/noise';
import { positionOf, type Noisy } from '../bodies';
import { nowS, sinceS } from '../clock';
import type { WorldEvent } from '../events';
import { TARGET_STRENGTH_DB } from '../sensors/active';
import { sensorKey, type Sensor } from '../sensors/dice';
import { flickerDb } from '../sensors/passive';
import { deepestClearM } from '../ships/seaRoom';
import { isOutOfTheFight, type HunterMind, type Ship } from '../ships/ship';
import { BOAT_ID, type World } from '../state';
import { fixOn, type Clue } from './clues';
import { isDipping } from './escort';
import type { Silence } from './reasoning/groupHunt';

/** Of the boat and her noisemakers, the one that stands out most, if any does. */
function strongest(
  world: World,
  ship: Ship,
  sensor: Sensor,
  excessDbOf: (noise: Noisy) => number,
): { noise: Noisy; excessDb: number } | null {
  const ours = world.decoys.filter((decoy) => decoy.ownerId === BOAT_ID);
  let best = null;
  for (const noise of [boatAsNoise(world.boat), ...ours]) {
    const excessDb = excessDbOf(noise) + flickerDb(sensorKey(world, sensor, ship.id, noise.id));
    if (excessDb > (best?.excessDb ?? 0)) best = { noise, excessDb };
  }
  return best;
}

export function listenForBoat(world: World, ship: Ship, listener: Listener): Clue | null {
  const { watch } = ship;
  const gainDb = ship.shipClass === 'submarine' ? SUBMARINE.tonalGainDb : 0;
  const heard = strongest(world, ship, 'passive', (noise) =>
    noiseExcessDb(world.ocean, listener, noise, noise.noiseDb + gainDb),
  )?.noise;
  watch.heardS = Math.min(
    HUNTER.classifyS,
    heard ? watch.heardS + 1 : Math.max(0, watch.heardS - 1),
  );
  if (heard === undefined) return null;

  const { speedMps, cavitating, dieselsRunning: snorkelling, blowing, pumping } = world.boat;
  const atOnce = cavitating && DIFFICULTIES[world.difficulty].cavitationHeardAtOnce;
  if (watch.heardS < HUNTER.classifyS && !(atOnce && heard.id === BOAT_ID)) return null;
  return {
    fix: fixOn(world, ship, heard, 'noise'),
    sourceId: heard.id,
    giveaway: { by: 'noise', speedMps, cavitating, snorkelling, blowing, pumping },
  };
}

/** On patrol she pings in sweeps, and escorts take turns, so that there are gaps to slip through. */
function isPingDue(world: World, ship: Ship, mind: HunterMind): boolean {
  if (isOutOfTheFight(ship) || mind.state === 'evade') return false;
  if (Math.round(sinceS(world, ship.watch.pingedAtS)) < ESCORT.pingIntervalS) return false;
  if (mind.state !== 'patrol') return true;
  const intoCycleS = (nowS(world) + ship.id * ESCORT.sweepStaggerS) % ESCORT.sweepEveryS;
  return intoCycleS >= ESCORT.sweepEveryS - ESCORT.sweepS;
}

/** Null if no ping was due. */
export function pingForBoat(
  world: World,
  ship: Ship,
  mind: HunterMind,
  hullListener: Listener,
  events: WorldEvent[],
): Clue | Silence | null {
  if (!isPingDue(world, ship, mind)) return null;
  const { ocean } = world;
  const { dip } = ESCORT;
  const dipped = isDipping(mind, nowS(world)) && ship.speedMps < knotsToMps(dip.worksBelowKt);
  const dipDepthM = Math.min(ocean.layerDepthM + dip.belowLayerM, dip.deepestM);
  const listener = dipped
    ? { ...hullListener, depthM: Math.min(dipDepthM, deepestClearM(ocean.weather.place, ship)) }
    : hullListener;
  ship.watch.pingedAtS = nowS(world);
  events.push({ kind: 'ping', byId: ship.id, at: positionOf(listener) });

  const [nearestM, furthestM] = dipped ? [0, dip.reachM] : [ESCORT.blindM, ESCORT.holdsToM];
  const { routineWatchDb } = DIFFICULTIES[world.difficulty];
  const pingDb = ACTIVE.escortPingDb - (mind.state === 'patrol' ? routineWatchDb : 0);
  const echo = strongest(world, ship, 'echo', (noise) => {
    const rangeM = horizontalRangeM(ship, noise);
    if (rangeM < nearestM || rangeM > furthestM) return -Infinity;
    return echoExcessDb(ocean, listener, noise, pingDb, TARGET_STRENGTH_DB[noise.sound]);
  });
  if (echo === null)
    return { ear: hullListener, sonar: { ...listener }, pingDb, nearestM, furthestM };
  return {
    fix: fixOn(world, ship, echo.noise, echo.excessDb < ESCORT.clearEchoDb ? 'faintEcho' : 'echo'),
    sourceId: echo.noise.id,
    giveaway: { by: 'echo', depthM: world.boat.depthM, dipped },
  };
}
