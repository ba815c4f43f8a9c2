import { median } from '../../src/core/numbers';
import { AREAS, placeOf, type Area } from '../../src/core/tuning/areas';
import { secondsToTicks, TICK_S } from '../../src/core/units';
import { createPatrolState, SCENARIOS } from '../../src/game';
import { CAPTAINS, type CaptainId } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { createWorld, stepWorld, type PlacedShip, type Scenario } from '../../src/world';
import type { Figure } from './figure';
import { cpuMs } from './measure';

const SEEDS = [1, 2, 3, 4, 5];
const SPACING_M = 700;
/** Eight merchants, three escorts and a submarine. */
const TWELVE_SHIP_RUNG = 6;

/** A block of ships, one in four an escort, that stays in sight and in earshot of the boat. */
function fleetOf(count: number): Scenario {
  const columns = Math.ceil(Math.sqrt(count));
  const ships = Array.from({ length: count }, (_, index): PlacedShip => ({
    shipClass: index % 4 === 3 ? 'escort' : 'freighter',
    eastM: ((index % columns) - columns / 2) * SPACING_M,
    northM: 5500 + Math.floor(index / columns) * SPACING_M,
    headingDeg: 60,
    speedKt: 9,
  }));
  return { ...SCENARIOS.convoy, ships };
}

const microsecondsPerTick = (workMs: number, simS: number): number =>
  (workMs * 1000 * TICK_S) / simS;

function patrolMicroseconds(scenario: Scenario, captain: CaptainId, untilS: number): number {
  const runs = SEEDS.map((seed) => {
    const state = createPatrolState({ seed, difficulty: 'commander', scenario });
    const workMs = cpuMs(() => sailHeadless(state, CAPTAINS[captain](), untilS));
    return microsecondsPerTick(workMs, state.world.tick * TICK_S);
  });
  return median(runs);
}

function worldMicroseconds(scenario: Scenario, untilS: number): number {
  const runs = SEEDS.map((seed) => {
    const world = createWorld({ seed, difficulty: 'commander', scenario });
    const workMs = cpuMs(() => {
      for (let timeS = 0; timeS < untilS; timeS += TICK_S) stepWorld(world, []);
    });
    return microsecondsPerTick(workMs, world.tick * TICK_S);
  });
  return median(runs);
}

/** When the water changes, every table in use is traced again. The longest tick that follows, by the clock. */
function retracingMs(area: Area): number {
  const scenario = { ...fleetOf(12), place: placeOf(area) };
  const world = createWorld({ seed: 1, difficulty: 'commander', scenario });
  stepWorld(world, [{ kind: 'ping' }]);
  while (world.tick < secondsToTicks(30)) stepWorld(world, []);
  world.ocean.soundSpeed = [...world.ocean.soundSpeed];
  let longestMs = 0;
  while (world.tick < secondsToTicks(60)) {
    const startMs = performance.now();
    stepWorld(world, []);
    longestMs = Math.max(longestMs, performance.now() - startMs);
  }
  return longestMs;
}

const timesRealTime = (microseconds: number): number => (TICK_S * 1e6) / microseconds;

export function simulationFigures(): Figure[] {
  const waves = { firstRung: TWELVE_SHIP_RUNG, count: 1, resupply: false };
  const fighting = patrolMicroseconds({ ...SCENARIOS.endless, waves }, 'ace', 1800);
  // The first patrols of a process also pay for compiling the game.
  const warm = patrolMicroseconds({ ...SCENARIOS.endless, waves }, 'ace', 1800);
  const twelve = patrolMicroseconds(fleetOf(12), 'idle', 900);
  const tenfold = patrolMicroseconds(fleetOf(120), 'idle', 300);
  return [
    {
      name: 'Patrol with 12 ships, the ace attacking',
      value: timesRealTime(fighting),
      unit: '× real time',
      target: { atLeast: 2000 },
    },
    {
      name: 'The same patrols again, once the code is compiled',
      value: timesRealTime(warm),
      unit: '× real time',
      target: { atLeast: 2000 },
    },
    {
      name: 'Patrol with 12 ships in the periscope',
      value: timesRealTime(twelve),
      unit: '× real time',
      target: { atLeast: 2000 },
    },
    { name: 'Patrol with 120 ships', value: timesRealTime(tenfold), unit: '× real time' },
    {
      name: 'Cost of a tick with 120 ships, over that with 12',
      value: tenfold / twelve,
      unit: '×',
      target: { atMost: 12 },
    },
    {
      name: 'The world alone, with 12 ships in the periscope',
      value: worldMicroseconds(fleetOf(12), 900),
      unit: 'µs a tick',
      target: { atMost: 20 },
    },
    {
      name: 'Longest tick as every sound table is traced anew, in the worst of the areas',
      value: Math.max(...Object.values(AREAS).map(retracingMs)),
      unit: 'ms',
      target: { atMost: 8 },
    },
  ];
}
