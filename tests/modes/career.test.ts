import { Subject } from 'rxjs';
import type { RefitId } from '../../src/core/tuning/refits';
import {
  afterPatrol,
  BUILT_IN,
  CAMPAIGN,
  embark,
  NEW_CAREER,
  RANKS,
  startPatrol,
  withRefit,
  type Career,
} from '../../src/game';
import type { Command } from '../../src/stations/commands';
import { isWon, sailCampaignPatrol } from '../../tools/bench/campaign';

/** How a patrol's view stands at its end. */
function ending(
  index: number,
  tonnageGrt: number,
  result: 'home' | 'lost' = 'home',
  mode: any = 'campaign',
) {
  const { stations } = embark(CAMPAIGN[index], { mode, seed: 1 });
  const sinkings = (['submarine', 'tanker', 'tanker'] as const).map((shipClass) => ({
    name: 'Any',
    shipClass,
    tonnageGrt: 1,
  }));
  return {
    ...stations,
    score: { ...stations.score, tonnageGrt, sinkings },
    outcome: { result, cause: 'torpedo' } as any,
  };
}

test('six wins climb all seven ranks, with a choice of two new refits after each but the last', () => {
  let career: Career = NEW_CAREER;
  for (const index of CAMPAIGN.keys()) {
    career = afterPatrol(career, ending(index, 40_000), `patrol ${index}`, index);
    expect(career.offered).toHaveLength(index < 5 ? 2 : 0);
    expect(career.offered.filter((id) => career.refits.includes(id))).toEqual([]);
    career = withRefit(career, career.offered[1]);
  }
  expect(RANKS[career.patrolsWon]).toBe('Rear Admiral');
  expect(new Set(career.refits).size).toBe(5);
});

test.each([
  ['short of the objective', ending(0, 6400), 'failed'],
  ['lost with the objective met', ending(0, 9000, 'lost'), 'lost'],
])('a patrol %s is logged, and can be sailed again', (_name, view, result) => {
  expect(afterPatrol(NEW_CAREER, view, 'key', 0)).toMatchObject({
    patrolsWon: 0,
    log: [{ result }],
  });
});

test('one patrol promotes once, though it is entered twice or won in two tabs', () => {
  const won = afterPatrol(NEW_CAREER, ending(0, 9000), 'left', 0);
  expect(afterPatrol(won, ending(0, 9000), 'left', 1)).toEqual(won);
  expect(afterPatrol(won, ending(0, 9000), 'right', 1)).toMatchObject({
    patrolsWon: 1,
    log: [{ key: 'left' }, { key: 'right' }],
  });
});

test('the table keeps the ten best, endless runs too, but no run without tonnage, retake or scenario', () => {
  let career: Career = NEW_CAREER;
  for (let run = -1; run <= 12; run++)
    career = afterPatrol(career, ending(0, 1000 * run, 'lost', 'endless'), `run ${run}`, run);
  expect(career.scores.map(({ tonnageGrt }) => tonnageGrt / 1000)).toEqual([
    12, 11, 10, 9, 8, 7, 6, 5, 4, 3,
  ]);
  expect(afterPatrol(NEW_CAREER, ending(0, 0, 'home', 'endless'), 'idle', 0).scores).toEqual([]);
  for (const mode of ['retake', 'scenario', 'training'])
    expect(afterPatrol(career, ending(0, 99_000, 'home', mode), mode, 0)).toEqual(career);
});

describe('each refit really acts', () => {
  function trial(refits: RefitId[], seconds: number, ...commands: Command[]) {
    const commands$ = new Subject<Command>();
    const patrol = startPatrol(
      embark(BUILT_IN.convoy, { mode: 'campaign', seed: 1, refits }),
      commands$,
    );
    const reports: any[] = [];
    patrol.reports$.subscribe((report) => reports.push(report));
    for (const command of commands) commands$.next(command);
    for (let tick = 0; tick < 10 * seconds; tick++) patrol.tick();
    return { ...patrol.view.boat, reports };
  }
  const both = (id: RefitId, seconds: number, ...commands: Command[]) => [
    trial([], seconds, ...commands),
    trial([id], seconds, ...commands),
  ];

  test('on noise and stores', () => {
    const [plain, rafted] = both('rafts', 1);
    expect(10 ** ((rafted.selfNoiseDb - plain.selfNoiseDb) / 20)).toBeCloseTo(0.8);
    expect(trial(['racks', 'decoys'], 1)).toMatchObject({
      racks: { straight: 4, homing: 6 },
      noisemakers: 6,
    });
  });

  test('on reloading', () => {
    const [plain, rammed] = both(
      'rammers',
      22,
      { kind: 'tdc-set', row: 'bearing', value: 180 },
      { kind: 'salvo' },
    );
    expect([plain.tubes[0].loaded, rammed.tubes[0].loaded]).toEqual([false, true]);
  });

  test('on the beam', () => {
    const [plain, narrow] = both('array', 1, { kind: 'set-dial', bearingDeg: 349 }).map(
      ({ reports }) => reports.findLast(({ kind }) => kind === 'spectrum').voices,
    );
    expect(plain[0].excessDb - narrow[0].excessDb).toBeGreaterThan(5);
  });

  test('on damage', () => {
    const [plain, framed] = both('framing', 300, { kind: 'depth', depthM: 262 });
    expect(plain.hullPercent).toBeLessThan(100);
    expect((100 - framed.hullPercent) / (100 - plain.hullPercent)).toBeCloseTo(0.75, 1);
  });
});

test('the ace can win the first two patrols, and is recalled when he has', () => {
  for (const index of [0, 1])
    expect([1, 2, 3].some((seed) => isWon(sailCampaignPatrol(index, seed)))).toBe(true);
});
