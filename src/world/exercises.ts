import { wrapDeg } from '../core/angles';
import { pointAt } from '../core/geometry';
import { solveIntercept } from '../core/intercept';
import { DIFFICULTIES } from '../core/tuning/difficulty';
import { damageBoat } from './boat/damage';
import { createBoat } from './boat/status';
import { announce } from './director/director';
import { quietRadio } from './enemies/radio';
import type { WorldEvent } from './events';
import { createOcean } from './ocean/weather';
import type { Scenario } from './scenario';
import { commission } from './ships/commission';
import type { World } from './state';
import { fireAtBoat } from './weapons/launch';

// What an instructor can do to the world, and a patrol cannot.

const EXERCISE_BLOW_PERCENT = 12;

/**
 * Clears the sea and sets a scenario up round the boat, as if she lay at its origin heading north.
 * She keeps her place and heading, and is otherwise made as the scenario has her.
 */
export function restage(world: World, scenario: Scenario, events: WorldEvent[]): void {
  const { eastM, northM, headingDeg } = world.boat;
  for (const { id, sunkAtS } of world.ships)
    if (sunkAtS === null) events.push({ kind: 'ship-left', shipId: id });
  Object.assign(world, {
    ships: [],
    torpedoes: [],
    decoys: [],
    charges: [],
    echoes: [],
    bangs: [],
    radio: quietRadio(),
  });
  world.boat = createBoat({ ...scenario.boat, eastM, northM, headingDeg }, world.difficulty);
  const { seed, difficulty, ocean } = world;
  world.ocean = createOcean({
    seed,
    difficulty,
    scenario: { ...scenario, hour: ocean.weather.hour },
  });
  for (const ship of scenario.ships) {
    const place = pointAt(
      pointAt(world.boat, headingDeg, ship.northM),
      headingDeg + 90,
      ship.eastM,
    );
    commission(world, { ...ship, ...place, headingDeg: wrapDeg(headingDeg + ship.headingDeg) });
  }
  announce(world.ships, events);
}

export function stageIncident(
  world: World,
  incident: 'damage' | 'torpedo',
  events: WorldEvent[],
): void {
  if (incident === 'damage') {
    damageBoat(world, 'depth-charge', EXERCISE_BLOW_PERCENT, ['hydrophones', 'rudder'], events);
    return;
  }
  const { boat, ships } = world;
  const intercept = solveIntercept(
    ships[0],
    boat,
    DIFFICULTIES[world.difficulty].enemyTorpedoSpeedMps,
  );
  fireAtBoat(world, ships[0], { ...boat, ...intercept?.meeting }, events);
}
