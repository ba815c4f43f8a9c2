import { SCENARIOS, type Scenario } from '../../world';
import { planOf } from './read';
import type { Plan, ScenarioFile } from './schema';

function fileOf({ weather, fronts, ...rest }: Scenario): Omit<ScenarioFile, 'title'> {
  return { ...rest, weather: { ...weather, fronts } };
}

export const BUILT_IN = {
  endless: planOf({
    title: 'Endless patrol',
    briefing:
      'Convoy after convoy, each better guarded than the last. A tender meets you between them. Sink what you can, and turn for home before your luck does.',
    ...fileOf(SCENARIOS.endless),
  }),
  convoy: planOf({
    title: 'First attack',
    briefing:
      'Three unescorted merchants are crossing your bow on a calm morning. Lock one on sonar, get her range, solve, and fire. Guarded convoys follow.',
    difficulty: 'cadet',
    ...fileOf(SCENARIOS.convoy),
  }),
  duel: planOf({
    title: 'Two boats in the dark',
    briefing:
      'A hostile submarine is listening for you somewhere to the north. The first to make a noise will draw the first torpedo. Mind the layer, and set your run depth.',
    hour: 1,
    weather: { like: 'calm' },
    boat: { depthM: 70, homing: 6, tubes: ['homing', 'homing'] },
    ships: [{ shipClass: 'submarine', eastM: 1400, northM: 3400, headingDeg: 215, depthM: 80 }],
    whales: [{ eastM: -2600, northM: 2000, headingDeg: 100 }],
    objectives: [{ kind: 'sink', shipClass: 'submarine' }],
  }),
} satisfies Record<string, Plan>;
