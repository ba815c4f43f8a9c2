import { wrapDeg } from '../../src/core/angles';
import { pointAt } from '../../src/core/geometry';
import { createStream, drawUniform } from '../../src/core/random';
import { createPatrolState, SCENARIOS } from '../../src/game';
import type { Captain } from '../../src/game/captains/captain';
import { commandsFor } from '../../src/game/captains/conning';
import { sailHeadless } from '../../src/game/headless';
import { forecastOf } from '../../src/stations/sonar/forecast';
import type { View } from '../../src/stations/state';

const HUNT_S = 1200;

export type DepthChoice = (view: View) => number;

/** Or as deep as the chart allows, where that is less. */
export const always =
  (depthM: number): DepthChoice =>
  (view) =>
    Math.min(depthM, ...forecastOf(view).depthsM.slice(-1));

export const byTheTrace: DepthChoice = (view) => forecastOf(view).hideDepthM();

/**
 * A boat pings near two escorts on Commander, in the seed's own place and month, and creeps off
 * silent. She does nothing but choose her depth. Is she afloat after the hunt?
 */
export function survivesAt(chooseDepthM: DepthChoice, seed: number): boolean {
  const stream = createStream(seed, 'hiding');
  const bearingDeg = drawUniform(stream, 0, 360);
  const screen = pointAt({ eastM: 0, northM: 0 }, bearingDeg, drawUniform(stream, 3000, 8000));
  const courseDeg = wrapDeg(bearingDeg + 180 + drawUniform(stream, -90, 90));
  const { endless } = SCENARIOS;
  const state = createPatrolState({
    seed,
    difficulty: 'commander',
    scenario: {
      ...endless,
      boat: { ...endless.boat, headingDeg: courseDeg },
      waves: { ...endless.waves, count: 0 },
      ships: [-600, 600].map((asideM) => ({
        shipClass: 'escort',
        ...pointAt(screen, bearingDeg + 90, asideM),
        headingDeg: wrapDeg(bearingDeg + 90),
      })),
    },
  });
  let hasPinged = false;
  const captain: Captain = (view) => {
    const datum = hasPinged ? [] : [{ kind: 'ping' } as const];
    hasPinged = true;
    const depthM = chooseDepthM(view);
    return [...datum, ...commandsFor(view, { courseDeg, telegraph: 'slow', depthM, silent: true })];
  };
  sailHeadless(state, captain, HUNT_S);
  return state.world.outcome?.result !== 'lost';
}
