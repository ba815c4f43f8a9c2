import fc from 'fast-check';
import { advise } from '../../src/hunt/advice';
import { Hunt } from '../../src/hunt/hunt';
import { readLink, writeLink } from '../../src/hunt/link';
import { methodSections } from '../../src/hunt/method';
import { spotOf } from '../../src/hunt/plane';
import { PLAYERS, playHunt, type PlayerName } from '../../src/hunt/players';
import { fingerprintOf, runTrial, winInterval } from '../../src/hunt/players/trial';
import measured from '../../src/hunt/players/winRates.json';
import { adviserEnding, closestChances, endingOf } from '../../src/hunt/review';
import { HuntGame } from '../../src/hunt/game';
import * as tuning from '../../src/hunt/tuning';
import { HuntController } from '../../src/ui/hunt/controller';
import { OPEN_SEA, order } from './boats';

const NAMES = Object.keys(PLAYERS) as PlayerName[];
const SETUP = { seed: 200_007, habit: null };
const TURNS = [
  [order('line', OPEN_SEA, 7), order('move', { xNm: -20, yNm: -3 })],
  [],
  [order('box', OPEN_SEA)],
];

describe('a link', () => {
  const link = writeLink({ ...SETUP, turns: TURNS });
  const open = (turns: typeof TURNS) =>
    new HuntGame(readLink(1, writeLink({ seed: 1, habit: null, turns })));

  test('holds the turns played and the orders still queued, even with punctuation after it', () => {
    expect(readLink(SETUP.seed, { ...link, moves: `${link.moves}).` })).toEqual({
      ...SETUP,
      turns: TURNS,
    });
    expect(readLink(4, { habit: 'Shy' })).toEqual({ seed: 4, habit: 'shy', turns: [[]] });
  });

  test('is refused if it is cut or altered anywhere', () => {
    const moves = link.moves!;
    for (let length = 1; length < moves.length; length++)
      expect(() => readLink(SETUP.seed, { moves: moves.slice(0, length) })).toThrow(
        /cut short|not an action/,
      );
    expect(() => readLink(SETUP.seed + 1, link)).toThrow('altered');
    fc.assert(
      fc.property(fc.string(), (text) => {
        expect(() => readLink(1, { moves: `x${text}` })).toThrow(/cut short|not an action/);
      }),
    );
  });

  test('names what is wrong with it', () => {
    expect(() => readLink(1, { v: '9' })).toThrow('version "9"');
    expect(() => readLink(1, { habit: 'bold' })).toThrow('"bold" is not a habit');
    expect(() => readLink(1, { moves: 'E'.repeat(1e6) })).toThrow('too long');
    expect(() => open([[], [order('box', spotOf([-18, 65]))]])).toThrow(
      /turn 2.*Aircraft box.*on land/,
    );
    expect(() => open(Array(15).fill([]))).toThrow('when the hunt ended');
  });
});

test.each(NAMES)('%s plays legal hunts to their end, the same way each time', (name) => {
  const trial = runTrial(name, [200_001, 200_008], 1000);
  expect(trial.wins + trial.escapes + trial.outOfAttacks + trial.outOfTime).toBe(8);
  expect(playHunt(name, SETUP, 1000).turns).toEqual(playHunt(name, SETUP, 1000).turns);
  if (name === 'greedy' || name === 'planner') expect(trial.wins).toBeGreaterThanOrEqual(4);
});

test('the adviser reads only a copy of what the player sees, and disturbs nothing', () => {
  const hunt = new Hunt(SETUP, 2000);
  const before = structuredClone(hunt.search);
  const advice = advise(hunt.search);
  expect(structuredClone(hunt.search)).toEqual(before);
  expect(advise(before)).toEqual(advice);
  expect(advice.reasons).toHaveLength(advice.actions.length);
  expect(advice.summary).toMatch(/Hold fire: the best shot is \d%/);
});

test('a hunt goes from a refusal and an undo to its review, and its record plays it again', async () => {
  const game = new HuntGame({ ...SETUP, turns: [[]] });
  const adviser = {
    advise: async (search) => advise(search),
    playAlone: async (setup) => adviserEnding(setup),
  };
  const controller = new HuntController(game, {
    adviser,
    recorded: jest.fn(),
    sound: jest.fn(),
  } as any);
  controller.pick('dip');
  controller.place();
  expect([controller.complaint, game.queue]).toEqual([expect.stringMatching('Too far'), []]);
  controller.pick('line');
  controller.turnLine(-5);
  expect(controller.preview).toMatchObject({
    action: { axis: 7 },
    text: expect.stringMatching(/\d% in all/),
  });
  controller.place();
  expect(game.queue).toHaveLength(1);
  controller.undo();
  expect(game.queue).toEqual([]);

  while (!controller.isReviewing) {
    controller.consult();
    await Promise.resolve();
    controller.consult();
    controller.endTurn();
    for (let frame = 0; frame < 30; frame++) controller.advance(0.1);
    expect(controller.hour).toBe(game.search.hour);
  }
  expect(endingOf(game.hunt)).toEqual(adviserEnding(SETUP));
  expect(game.plots).toHaveLength(game.search.hour + 1);
  expect(closestChances(game.hunt.truth).length).toBeGreaterThan(0);
  const again = new HuntGame(readLink(SETUP.seed, writeLink(game.record)));
  expect([again.hunt.truth, again.oddsNearTruth]).toEqual([game.hunt.truth, game.oddsNearTruth]);
});

test('the method page lists every value of the tuning module', () => {
  const numbersIn = (value: unknown): number[] =>
    typeof value === 'object'
      ? Object.values(value!).flatMap(numbersIn)
      : [value as number].filter(Number.isFinite);
  const tables = Object.values(tuning).filter((each) => typeof each === 'object');
  const listed = methodSections().flatMap(({ rows }) =>
    rows.flatMap(([, values]) => values.match(/\d[\d,]*(\.\d+)?/g) ?? []),
  );
  expect(listed).toHaveLength(numbersIn(tables).length);
  expect(methodSections()[2].rows[3][1]).toMatch(
    'detection chance 60% quiet, 95% sprinting; error 1 nm',
  );
});

test('the published win rates cover every player on seeds 1 to 1,000, with Wilson intervals', () => {
  expect(NAMES.map((name) => measured.players[name].hunts)).toEqual(NAMES.map(() => 1000));
  expect(winInterval({ wins: 81, hunts: 263 }).map((bound) => +bound.toFixed(4))).toEqual([
    0.2553, 0.3662,
  ]);
});

test.each(NAMES)(
  "%s's published rate is of today's rules; if not, run `npm run bench -- hunt-players`",
  (name) => {
    const { firstSeed, particles, players } = measured;
    expect(fingerprintOf(name, firstSeed, particles)).toBe(players[name].fingerprint);
  },
);

describe('the closest chances', () => {
  test('include a true contact', () => {
    const { truth } = new HuntGame(readLink(6, { moves: 'kwic.L24_73_4L24_43_4EEEEEEEE' })).hunt;
    const heard = truth.hours.filter(({ rolls }) =>
      rolls.some(({ isTrue, sensor }) => isTrue && sensor.kind === 'line'),
    );
    expect(heard).not.toEqual([]);
    expect(closestChances(truth)).toContainEqual({
      hour: heard[0].hour,
      text: expect.stringMatching(/line.*truly heard her/),
    });
  });

  test('list an attack only if it was near, and are empty only if nothing was', () => {
    let [far, empty] = [0, 0];
    for (let seed = 1; seed <= 30; seed++) {
      const { truth } = playHunt('random', { seed, habit: null }, 200);
      const texts = closestChances(truth).map(({ text }) => text);
      const near = truth.attacks.filter(({ offNm }) => offNm <= 20);
      const hadChance = truth.hours
        .flatMap(({ rolls }) => rolls)
        .some(
          ({ isTrue, chance, sensor }) => isTrue || (chance >= 0.05 && sensor.kind !== 'network'),
        );
      expect(texts.filter((text) => text.startsWith('Attack'))).toHaveLength(near.length);
      expect(texts.length > 0).toBe(hadChance || near.length > 0);
      far += truth.attacks.length - near.length;
      empty += Number(texts.length === 0);
    }
    expect(Math.min(far, empty)).toBeGreaterThan(0);
  });
});

test('a refused action leaves none in hand, and nothing is laid where the mouse left the chart', () => {
  const game = new HuntGame({ ...SETUP, turns: [[order('move', OPEN_SEA)]] });
  const controller = new HuntController(game, { recorded: jest.fn(), sound: jest.fn() } as any);
  controller.pick('box');
  controller.pick('sprint');
  expect([controller.tool, controller.complaint]).toEqual([
    null,
    expect.stringMatching('already has'),
  ]);

  const underMouse = () => OPEN_SEA;
  controller.pick('box');
  controller.aimAt(underMouse);
  controller.dropAim(underMouse);
  controller.place();
  expect([game.queue.length, controller.complaint]).toEqual([
    1,
    expect.stringMatching('Click its place'),
  ]);
  controller.nudge(5, 0);
  controller.dropAim(underMouse);
  controller.place();
  expect(game.queue).toHaveLength(2);
});
