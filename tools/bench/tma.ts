import type { Figure } from './figure';
import { cpuMs } from './measure';
import { plotFigures } from './plot';
import { boundM, casesOfGeometry, GEOMETRIES, rmsErrorM } from './tmaBound';
import {
  DISTANT,
  FAST,
  generateCases,
  LAST_ECHO,
  ONE_LEG,
  startingAt,
  TWO_LEGS,
  VARIED,
  type Recipe,
  type TmaCase,
} from './tmaCases';
import { solveByGrid } from './tmaGrid';
import { intervalHolds, medianErrors, percentOf, solutionOf, solveCase } from './tmaScore';

/** Far from the seeds on which the solver's constants were chosen. */
const FIRST_SEED = 7_000_000;
const CASES = 1000;
/** An RMS error turns on its rare worst cases. */
const BOUND_CASES = 2000;
/** The grid is too slow to try on every case. */
const GRID_CASES = 60;
const HONEST_PERCENT = { atLeast: 85, atMost: 97 };

const casesOf = (recipe: Recipe, count = CASES): TmaCase[] =>
  generateCases(FIRST_SEED, count, recipe);

const ERRORS = [
  { key: 'rangePercent', name: 'range', unit: '%' },
  { key: 'courseDeg', name: 'course', unit: '°' },
  { key: 'speedKt', name: 'speed', unit: 'kt' },
] as const;

function accuracy(title: string, recipe: Recipe, limits: (number | undefined)[] = []): Figure[] {
  const cases = casesOf(recipe);
  const ours = medianErrors(cases);
  const grid = medianErrors(cases.slice(0, GRID_CASES), solveByGrid);
  return [
    ...ERRORS.map(({ key, name, unit }, index) => ({
      name: `${title}: median ${name} error`,
      value: ours[key],
      unit,
      target: { atMost: limits[index] },
      baseline: { name: 'grid', value: grid[key] },
    })),
    {
      name: `${title}: 90% interval holds`,
      value: percentOf(cases, intervalHolds),
      unit: '%',
      target: HONEST_PERCENT,
    },
  ];
}

function meanMs(cases: readonly TmaCase[], solve = solveByGrid): number {
  return cpuMs(() => cases.forEach(({ bearings }) => solve(bearings))) / cases.length;
}

const zigPercent = (cases: TmaCase[]): number =>
  percentOf(cases, (solution) => solution.zigTimeS !== null);

function againstTheBound(): Figure[] {
  return Object.entries(GEOMETRIES).flatMap(([name, geometry]) => {
    const cases = casesOfGeometry(geometry, FIRST_SEED, BOUND_CASES);
    const ratio = rmsErrorM(cases, solutionOf) / boundM(geometry);
    return [
      {
        name: `${name}: RMS error over the bound`,
        value: ratio,
        unit: '×',
        target: { atMost: 1.25 },
      },
      { name: `${name}: false zigs`, value: zigPercent(cases), unit: '%', target: { atMost: 0.5 } },
      { name: `${name}: 90% interval holds`, value: percentOf(cases, intervalHolds), unit: '%' },
    ];
  });
}

export function tmaFigures(): Figure[] {
  const zigging = casesOf({ ...TWO_LEGS, legs: 3, zigsAt: [0.7] }, 300);
  return [
    ...accuracy('Two legs', TWO_LEGS, [13, 6]),
    ...accuracy('One echo', { ...TWO_LEGS, fixes: LAST_ECHO }, [undefined, 3, 0.45]),
    ...accuracy('Six wild bearings', { ...TWO_LEGS, wildBearings: 6 }, [13, 6]),
    ...accuracy('Varied', VARIED),
    ...accuracy('Distant', DISTANT),
    ...accuracy('Fast', FAST),
    ...accuracy('Two legs and a line', { ...TWO_LEGS, frequencyErrorHz: 0.03 }),
    ...accuracy('One leg and a line', { ...ONE_LEG, frequencyErrorHz: 0.03 }),
    ...accuracy('Two legs and a turn count', { ...TWO_LEGS, speedErrorKt: 0.5 }),
    ...[3, 30, 60].map((rangeKm) => ({
      name: `From ${rangeKm} km: 90% interval holds`,
      value: percentOf(casesOf(startingAt(1000 * rangeKm)), intervalHolds),
      unit: '%',
      target: HONEST_PERCENT,
    })),
    ...againstTheBound(),
    ...plotFigures(),
    {
      name: 'One leg: called ambiguous',
      value: percentOf(casesOf(ONE_LEG), (got) => got.ambiguous),
      unit: '%',
      target: { atLeast: 100 },
    },
    { name: 'Zig: noticed', value: zigPercent(zigging), unit: '%' },
    { name: 'Zig: 90% interval holds', value: percentOf(zigging, intervalHolds), unit: '%' },
    { name: 'No zig: one reported', value: zigPercent(casesOf(TWO_LEGS)), unit: '%' },
    {
      name: 'No zig, distant or fast: one reported',
      value: zigPercent([...casesOf(DISTANT), ...casesOf(FAST)]),
      unit: '%',
      target: { atMost: 0.5 },
    },
    {
      name: 'Solve, 150 bearings',
      value: meanMs(casesOf(TWO_LEGS), solveCase),
      unit: 'ms',
      target: { atMost: 10 },
      baseline: { name: 'grid', value: meanMs(casesOf(TWO_LEGS, 10)) },
    },
    { name: 'Solve, 225 bearings with a zig', value: meanMs(zigging, solveCase), unit: 'ms' },
    ...[10_000, 100_000].map((count) => ({
      name: `Solve, ${count} bearings`,
      value: meanMs(casesOf({ ...TWO_LEGS, everyS: [600 / count, 600 / count] }, 4), solveCase),
      unit: 'ms',
    })),
  ];
}
