import { wrapDeg } from '../core/angles';
import { chartedDepthM } from '../core/atlas/seabed';
import { pointAt } from '../core/geometry';
import { median } from '../core/numbers';
import type { Order } from '../core/orders';
import { createStream, drawOne, drawUniform } from '../core/random';
import type { DifficultyId } from '../core/tuning/difficulty';
import { secondsToTicks, TICK_S } from '../core/units';
import { createWorld, SCENARIOS, stepWorld, type Scenario } from '../world';

export const TRIAL_S = 1200;
/** For this long after her ping, a clue is the datum itself and not contact regained. */
const DATUM_S = 5;

/** On a bank she keeps within this share of the charted depth. */
const CLEAR_SHARE = 0.7;

export type SearchMethod = 'square' | 'belief';

/**
 * A boat gives herself away with one ping, to two or three escorts some miles off, and leaves
 * silently. The seed chooses the place and month, and her course, speed and depth. Returns when
 * they found her, or null.
 */
function evasionTrial(seed: number, search: SearchMethod, difficulty: DifficultyId): number | null {
  const stream = createStream(seed, 'evasion');
  const [bearingDeg, rangeM] = [drawUniform(stream, 0, 360), drawUniform(stream, 5000, 8000)];
  const screen = pointAt({ eastM: 0, northM: 0 }, bearingDeg, rangeM);
  const ships: Scenario['ships'] = Array.from({ length: drawOne(stream, [2, 3]) }, (_, index) => ({
    shipClass: 'escort',
    ...pointAt(screen, bearingDeg + 90, 1200 * (index - 1)),
    headingDeg: bearingDeg + 90,
  }));
  const { endless } = SCENARIOS;
  const scenario = {
    ...endless,
    fronts: false,
    ships,
    waves: { ...endless.waves, count: 0 },
  };
  // Both methods are given the whole trial, so that neither gains by giving up later.
  const world = createWorld({
    seed,
    difficulty,
    scenario,
    isExercise: true,
    escorts: { reason: search === 'belief', searchS: TRIAL_S },
  });

  const waterM = chartedDepthM(world.ocean.weather.place, world.boat);
  const depthM = Math.min(drawOne(stream, [60, 130, 130, 200]), CLEAR_SHARE * waterM);
  const getAway: Order[] = [
    { kind: 'ping' },
    { kind: 'silent-running', on: true },
    { kind: 'course', courseDeg: wrapDeg(bearingDeg + 180 + drawUniform(stream, -120, 120)) },
    { kind: 'telegraph', setting: drawOne(stream, ['slow', 'half'] as const) },
    { kind: 'depth', depthM },
  ];
  while (world.tick < secondsToTicks(TRIAL_S)) {
    stepWorld(world, world.tick === 0 ? getAway : []);
    if (world.ships.some(({ watch }) => (watch.heldAtS ?? 0) > DATUM_S)) return world.tick * TICK_S;
  }
  return null;
}

export interface EvasionSummary {
  trials: number;
  regained: number;
  /** A failure counts as the whole trial. */
  medianSeconds: number;
}

export function runEvasions(
  [first, last]: readonly [number, number],
  search: SearchMethod,
  difficulty: DifficultyId,
  onProgress?: (done: number) => void,
): EvasionSummary {
  const timesS: (number | null)[] = [];
  for (let seed = first; seed <= last; seed++) {
    timesS.push(evasionTrial(seed, search, difficulty));
    onProgress?.(timesS.length / (last - first + 1));
  }
  const medianS = median(timesS.map((timeS) => timeS ?? TRIAL_S));
  return {
    trials: timesS.length,
    regained: timesS.filter((timeS) => timeS !== null).length,
    medianSeconds: Math.round(medianS * 10) / 10,
  };
}
