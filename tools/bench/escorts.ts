import { runEvasions } from '../../src/game/evasionTrial';
import type { Figure } from './figure';
import { always, byTheTrace, survivesAt, type DepthChoice } from './hiding';
import { CONVINCING_ERRORS, gainInErrors } from './significance';
import { survives, TRICKS, type Pace, type TrickId } from './tricks';

const DATUMS = [1, 300] as const;
const HUNTS = 200;

/** Each must save more boats at SLOW than chance could explain. */
const PROVEN_TRICKS: readonly TrickId[] = ['layer', 'baffles', 'noisemakers'];

function gainFigure(name: string, successes: number, baseline: number, trials: number): Figure {
  const value = gainInErrors(successes, baseline, trials);
  return { name, value, unit: 'standard errors', target: { atLeast: CONVINCING_ERRORS } };
}

function searchFigures(difficulty: 'commander' | 'iron'): Figure[] {
  const [square, belief] = (['square', 'belief'] as const).map((search) =>
    runEvasions(DATUMS, search, difficulty),
  );
  const baseline = (value: number): Figure['baseline'] => ({ name: 'expanding square', value });
  const gain = gainFigure(
    'Gain over the square on iron',
    belief.regained,
    square.regained,
    belief.trials,
  );
  return [
    ...(difficulty === 'iron' ? [gain] : []),
    {
      name: `Contact regained on ${difficulty}, of ${belief.trials} datums`,
      value: belief.regained,
      unit: '',
      target: { atLeast: 2 * square.regained },
      baseline: baseline(square.regained),
    },
    {
      name: `Median time to regain it on ${difficulty}`,
      value: belief.medianSeconds,
      unit: 's',
      target: { atMost: square.medianSeconds / 2 },
      baseline: baseline(square.medianSeconds),
    },
  ];
}

function trickFigures(pace: Pace): Figure[] {
  const seeds = Array.from({ length: HUNTS }, (_, index) => index + 1);
  const survivors = (trick: TrickId): number =>
    seeds.filter((seed) => survives(trick, seed, pace)).length;
  const percent = (count: number): number => (100 * count) / HUNTS;
  const untricked = survivors('none');
  const tricks = (Object.keys(TRICKS) as TrickId[]).filter((trick) => trick !== 'none');
  return tricks.flatMap((trick) => {
    const count = survivors(trick);
    const survival = {
      name: `Hunts survived at ${pace} speed, of ${HUNTS}: ${trick}`,
      value: percent(count),
      unit: '%',
      baseline: { name: 'no trick', value: percent(untricked) },
    };
    const gain = gainFigure(`Gain from the ${trick}`, count, untricked, HUNTS);
    return pace === 'slow' && PROVEN_TRICKS.includes(trick) ? [survival, gain] : [survival];
  });
}

function hidingFigures(): Figure[] {
  const seeds = Array.from({ length: HUNTS }, (_, index) => index + 1);
  const lostPercent = (choice: DepthChoice): number =>
    (100 * seeds.filter((seed) => !survivesAt(choice, seed)).length) / HUNTS;
  const [shallow, deep, deepest] = [55, 145, 235].map((depthM) => lostPercent(always(depthM)));
  const name = (how: string): string => `Lost in ${HUNTS} hunts, in varied waters: ${how}`;
  return [
    { name: name('always at 55 m'), value: shallow, unit: '%' },
    { name: name('always at 145 m'), value: deep, unit: '%', target: { atLeast: 15, atMost: 50 } },
    { name: name('always at 235 m'), value: deepest, unit: '%' },
    {
      name: name('by the trace'),
      value: lostPercent(byTheTrace),
      unit: '%',
      target: { atMost: deep / 2 },
      baseline: { name: 'always at 145 m', value: deep },
    },
  ];
}

export function escortFigures(): Figure[] {
  return [
    ...hidingFigures(),
    ...searchFigures('iron'),
    ...searchFigures('commander'),
    ...trickFigures('slow'),
    ...trickFigures('half'),
  ];
}
