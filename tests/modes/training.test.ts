import { Subject } from 'rxjs';
import { STATION_IDS } from '../../src/core/stationIds';
import {
  beginTraining,
  CHAPTERS,
  DRILLS,
  FIRST_WATCH,
  startPatrol,
  type ChapterId,
  type PatrolState,
} from '../../src/game';
import type { Captain } from '../../src/game/captains/captain';
import { sailHeadless } from '../../src/game/headless';
import { actionById, contextAt, keyContexts } from '../../src/stations/actions';
import type { Command } from '../../src/stations/commands';
import { lessonTextAt } from '../../src/stations/conn/lesson';
import type { Post } from '../../src/stations/post';
import { Bindings } from '../../src/ui/input/bindings';
import { instrumentById } from '../../tools/browser/player';
import { createTrainee } from './trainee';

const stepsOf = (chapters: readonly ChapterId[]) =>
  chapters.flatMap((id) => CHAPTERS[id].exercises.flatMap(({ steps }) => steps));
const STEPS = stepsOf(Object.keys(CHAPTERS) as ChapterId[]);

function train(
  chapters: readonly ChapterId[],
  seed: number,
  captain: Captain = createTrainee(),
  minutes = 60,
) {
  const state = beginTraining(chapters, seed);
  const cards = new Set<string>();
  let firstSinkingS = Infinity;
  const summary = sailHeadless(state, captain, minutes * 60, (view, timeS) => {
    if (view.lesson) cards.add(view.lesson.text);
    if (view.score.sinkings.length > 0) firstSinkingS = Math.min(firstSinkingS, timeS);
  });
  return { state, summary, cards, firstSinkingS, stuckAt: state.stations.lesson?.text ?? null };
}

test.each([1, 2, 3])(
  'a trainee stands the whole first watch, and sinks a ship in two minutes (seed %i)',
  (seed) => {
    const { state, summary, stuckAt, firstSinkingS, cards } = train(FIRST_WATCH, seed);
    expect(stuckAt).toBeNull();
    expect(state.training).toMatchObject({ chapters: [], isFirstWatch: true });
    expect(summary).toMatchObject({ outcome: 'home', shipsSunk: 4 });
    expect(firstSinkingS).toBeLessThan(120);
    expect(cards.size).toBeGreaterThan(0.85 * stepsOf(FIRST_WATCH).length);
  },
);

test.each(DRILLS)('the %s drill can be done alone', (drill) => {
  const { summary, stuckAt } = train([drill], 11);
  expect([stuckAt, summary.outcome]).toEqual([null, 'home']);
});

test('every step can be skipped', () => {
  const { summary, stuckAt } = train(FIRST_WATCH, 4, createTrainee(true));
  expect([stuckAt, summary.outcome, summary.torpedoesFired]).toEqual([null, 'home', 0]);
  expect(summary.simSeconds).toBeLessThan(120);
});

test('a step waits for the player, and an exercise that has sailed away is set up again', () => {
  const { state, cards } = train(['first-shot'], 5, () => [], 30);
  expect([...cards]).toEqual([STEPS[0].text]);
  sailHeadless(state, createTrainee(), 45 * 60);
  expect(state.stations.score.sinkings).toHaveLength(1);
});

test('a step that is done early is not asked for', () => {
  const state = beginTraining(['stations'], 1);
  const commands$ = new Subject<Command>();
  const patrol = startPatrol(state, commands$);
  patrol.tick();
  commands$.next({ kind: 'rudder', angleDeg: 20 });
  for (let tick = 0; tick < 50; tick++) patrol.tick();
  commands$.next({ kind: 'telegraph', setting: 'half' });
  for (let tick = 0; tick < 3; tick++) patrol.tick();
  expect(patrol.view.lesson).toMatchObject({ heading: 'Station drill 3/9', glow: 'compass' });
});

test('nothing sinks the boat in training', () => {
  const diver: Captain = () => [{ kind: 'depth', depthM: 300 }];
  expect(train(['room'], 1, diver, 30).summary).toMatchObject({ outcome: 'at-sea', hull: 40 });
});

test("each card names only keys and controls that exist, and each step's id and words are its own", () => {
  const { keyName } = new Bindings(new Map());
  for (const { text, glow } of STEPS) {
    for (const [, id] of text.matchAll(/\{(.+?)\}/g)) expect(keyName(id)).not.toBeNull();
    if (glow) expect(instrumentById(glow).id).toBe(glow);
  }
  expect(new Set(STEPS.map(({ id }) => id)).size).toBe(STEPS.length);
  expect(new Set(STEPS.map(({ text }) => text)).size).toBe(STEPS.length);
});

describe('each step passes only on the deed', () => {
  const PRAISE = /Very good|That's it|Nicely done|Just so/;
  /** The patrol as it stood when each step came up. */
  const starts = new Map<string, string>();
  beforeAll(() => {
    const crafts = DRILLS.filter((id) => !FIRST_WATCH.includes(id)).map((id) => [id]);
    for (const state of [FIRST_WATCH, ...crafts].map((chapters) => beginTraining(chapters, 1)))
      sailHeadless(state, createTrainee(), 3600, () => {
        const id = state.training!.current?.id;
        if (id && !starts.has(id)) starts.set(id, JSON.stringify(state));
      });
  });

  function from(id: string, seconds: number, ...commands: Command[]) {
    const state: PatrolState = JSON.parse(starts.get(id)!);
    const commands$ = new Subject<Command>();
    const patrol = startPatrol(state, commands$);
    const said: string[] = [];
    patrol.calls$.subscribe(({ text }) => said.push(text));
    let isPassed = false;
    const { exercise, chapters } = state.training!;
    for (let tick = 0; tick < seconds * 10 && !isPassed; tick++) {
      if (tick === 10) for (const command of commands) commands$.next(command);
      patrol.tick();
      const now = state.training!;
      isPassed =
        now.done.includes(id) || now.exercise !== exercise || now.chapters[0] !== chapters[0];
    }
    return { isPassed, isPraised: said.some((text) => PRAISE.test(text)), said, state };
  }

  test('so waiting passes only the steps that ask for it, and earns no praise', () => {
    // These follow on fish that the trainee has already fired, and that hit.
    const settledByFish = ['first-hit', 'wire', 'sink'];
    const wrong = STEPS.filter(({ id, isWait }) => {
      if (!starts.has(id) || settledByFish.includes(id)) return false;
      const { isPassed, isPraised } = from(id, 130);
      return isPraised || (isPassed && !isWait);
    });
    expect(starts.size).toBeGreaterThan(STEPS.length - 4);
    expect(wrong.map(({ id }) => id)).toEqual([]);
  });

  test.each<[string, boolean, Command[]]>([
    ['call', true, [{ kind: 'ring', by: 1 }]],
    ['call', true, [{ kind: 'call', command: { kind: 'ring', by: 1 } }]],
    ['call', false, [{ kind: 'call', command: { kind: 'ping' } }]],
    ['wheel', false, [{ kind: 'note', what: 'used-wheel' }, { kind: 'ping' }]],
    ['rudder', false, [{ kind: 'course-by', byDeg: 90 }]],
    ['stadimeter', false, [{ kind: 'next-contact', by: 1 }, { kind: 'mark' }, { kind: 'ping' }]],
    [
      'power',
      false,
      [
        { kind: 'train-scope', bearingDeg: 0 },
        { kind: 'mast', mast: 'scope', raised: false },
        { kind: 'scope-power' },
      ],
    ],
    ['party', false, [{ kind: 'repair-first', system: 'hydrophones' }]],
    ['dodge', false, [{ kind: 'rudder', angleDeg: 30 }]],
  ])('%s: passing is %s after %j', (id, passes, commands) => {
    expect(from(id, 20, ...commands).isPassed).toBe(passes);
  });

  test.each(['party', 'sprint'])('and %s is set up again once its moment has gone', (id) => {
    const { said, state } = from(id, 130);
    expect(said).toContainEqual(expect.stringMatching(/set that up again/));
    expect(state.training!.current?.id).toBe(id);
  });

  test('and no card says that a lowered scope is up', () => {
    const { stations } = from('look', 2, { kind: 'note', what: 'at-eyepiece' }).state;
    expect(stations.boat.masts.scope.raised).toBe(false);
    expect(lessonTextAt(stations.lesson!, 'periscope')).toMatch(/raise it \{scope\}/);
  });
});

test.each<Post | null>([null, ...STATION_IDS, 'periscope'])(
  'at %s, the first key on every card works there, and none leads away from the task',
  (post) => {
    const wrong = STEPS.map((step) =>
      lessonTextAt({ heading: '', text: step.text, post: step.post ?? null, glow: null }, post),
    ).filter((text) => {
      const [, id = 'walk'] = /\{(.+?)\}/.exec(text) ?? [];
      const works = id === 'walk' || keyContexts(actionById(id)).includes(contextAt(post));
      return !works || text.includes(`{go-${post}}`);
    });
    expect(wrong).toEqual([]);
  },
);
