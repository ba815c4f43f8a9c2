import { TMA_WINDOW_S } from '../../src/core/tuning/stations';
import { secondsToTicks } from '../../src/core/units';
import { createPatrolState, SCENARIOS } from '../../src/game';
import { workSolutions } from '../../src/stations/plot/solutions';
import { createContact, nameContact } from '../../src/stations/sonar/contacts';
import type { Figure } from './figure';
import { generateCases, TWO_LEGS, type TmaCase } from './tmaCases';

const CONTACTS = 20;
const ROUNDS = 7;

/** The time that each frame spends, until all the contacts are solved. */
function framesMs(cases: readonly TmaCase[]): number[] {
  const { stations } = createPatrolState({
    seed: 1,
    difficulty: 'cadet',
    scenario: SCENARIOS.convoy,
  });
  stations.tick = secondsToTicks(TMA_WINDOW_S);
  stations.sonar.contacts = cases.map(({ bearings }) =>
    Object.assign(nameContact(stations.sonar, createContact(0, 0, 0)), { observations: bearings }),
  );
  const spentMs: number[] = [];
  for (let startMs = performance.now(); workSolutions(stations); startMs = performance.now())
    spentMs.push(performance.now() - startMs);
  return spentMs;
}

/** At its worst: every contact has a full log and a line, and has zigged. */
export function plotFigures(): Figure[] {
  const recipe = { ...TWO_LEGS, legS: [360, 360] as const, zigsAt: [0.7], frequencyErrorHz: 0.03 };
  const cases = generateCases(1, CONTACTS, recipe);
  const rounds = Array.from({ length: ROUNDS }, () => framesMs(cases));
  // Each round does the same work in the same frames, so the least leaves out the machine's own stalls.
  const leastMs = rounds[0].map((_, frame) => Math.min(...rounds.map((round) => round[frame])));
  return [
    {
      name: '20 zigging contacts: longest frame',
      value: Math.max(...leastMs),
      unit: 'ms',
      target: { atMost: 4 },
    },
    { name: '20 zigging contacts: frames to solve all', value: leastMs.length, unit: '' },
  ];
}
