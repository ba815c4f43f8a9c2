import { STATION_IDS } from '../../src/core/stationIds';
import { createPatrolState, SCENARIOS } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { actionById, contextAt, keyContexts, whyUnavailable } from '../../src/stations/actions';
import { nextStep } from '../../src/stations/advice/nextStep';
import { dangerOf } from '../../src/stations/conn/danger';
import type { Post } from '../../src/stations/post';
import { createNewcomer } from './newcomer';

const POSTS: readonly (Post | null)[] = [null, 'periscope', ...STATION_IDS];

function follow(seed: number, scenario: keyof typeof SCENARIOS, minutes: number) {
  const state = createPatrolState({ seed, difficulty: 'cadet', scenario: SCENARIOS[scenario] });
  const { captain, falsehoods } = createNewcomer(state.stations, POSTS[seed % 3]);
  return { ...sailHeadless(state, captain, minutes * 60), falsehoods: [...falsehoods] };
}

test('a newcomer who only follows the advice mostly sinks a ship and lives', () => {
  const patrols = [1, 2, 3, 4, 5, 6, 7].map((seed) => follow(seed, 'endless', 30));
  expect(patrols.flatMap(({ falsehoods }) => falsehoods)).toEqual([]);
  const won = patrols.filter(({ tonnage, outcome }) => tonnage > 0 && outcome !== 'lost');
  expect(won.length).toBeGreaterThanOrEqual(6);
});

test.each([1, 2, 3])(
  'in the first attack it gives a sinking, and keeps the boat from being run down (seed %i)',
  (seed) => {
    const { hull, falsehoods, shipsSunk } = follow(seed, 'convoy', 8);
    expect([hull, falsehoods]).toEqual([100, []]);
    expect(shipsSunk).toBeGreaterThan(0);
  },
);

test.each(['cadet', 'commander'] as const)(
  'on %s, whatever another captain does, the first key works at every post',
  (difficulty) => {
    const wrong = new Set<string>();
    for (const captain of [CAPTAINS.ace(), CAPTAINS.reckless()]) {
      const state = createPatrolState({ seed: 5, difficulty, scenario: SCENARIOS.endless });
      sailHeadless(state, captain, 900, (view) => {
        for (const post of view.tick % 50 === 0 ? POSTS : []) {
          const text = nextStep(view, post) ?? '';
          const [, id] = /\{(.+?)\}/.exec(text) ?? [];
          if (!id) continue;
          const action = actionById(id);
          const works = keyContexts(action).includes(contextAt(post)) && id !== `go-${post}`;
          if (!works || whyUnavailable(action, view)) wrong.add(`${post}: ${text}`);
        }
      });
    }
    expect([...wrong]).toEqual([]);
  },
);

test('under attack it says to dive, to dodge and to go silent, and never to ping or look', () => {
  const state = createPatrolState({ seed: 1, difficulty: 'cadet', scenario: SCENARIOS.endless });
  const { captain, read } = createNewcomer(state.stations, 'sonar');
  let attackedS = Infinity;
  sailHeadless(
    state,
    (view) => {
      if (dangerOf(view)?.name === 'Under attack') attackedS = Math.min(attackedS, view.tick / 10);
      if (attackedS < Infinity) return captain();
      return view.tick % 200 === 0 ? [{ kind: 'ping' }] : [];
    },
    1200,
  );
  const advice = read.filter(({ timeS }) => timeS < attackedS + 240).map(({ text }) => text);
  expect(advice.join(' ')).toMatch(/Dive under the layer.*noisemaker.*Sprint.*Run silent/);
  expect(advice.filter((text) => /\{(ping|go-periscope|periscope-depth)\}/.test(text))).toEqual([]);
});
