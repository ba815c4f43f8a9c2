import { degToRad } from '../../src/core/angles';
import {
  DISTANT,
  FAST,
  generateCases,
  LAST_ECHO,
  ONE_LEG,
  TWO_LEGS,
  VARIED,
} from '../../tools/bench/tmaCases';
import { boundM, casesOfGeometry, GEOMETRIES, rmsErrorM } from '../../tools/bench/tmaBound';
import {
  intervalHolds,
  medianErrors,
  percentOf,
  solutionOf,
  solveCase,
} from '../../tools/bench/tmaScore';

const SEED = 500_000;
const MIXED_FIXES = [
  { at: 0.1, errorShare: 0.01 },
  { at: 0.5, errorShare: 0.1 },
  { at: 0.7, errorShare: 0.01 },
  { at: 1, errorShare: 0.1 },
];

test('two legs of bearings give range within 13% and course within 6°', () => {
  const errors = medianErrors(generateCases(SEED, 600, TWO_LEGS));
  expect(errors.rangePercent).toBeLessThan(13);
  expect(errors.courseDeg).toBeLessThan(6);
});

test('one echo gives course within 3° and speed within 0.45 kt', () => {
  const errors = medianErrors(generateCases(SEED, 300, { ...TWO_LEGS, fixes: LAST_ECHO }));
  expect(errors.courseDeg).toBeLessThan(3);
  expect(errors.speedKt).toBeLessThan(0.45);
});

test('two good echoes outweigh a later, poor stadimeter range', () => {
  const errors = medianErrors(generateCases(SEED, 100, { ...VARIED, fixes: MIXED_FIXES }));
  expect(errors.rangePercent).toBeLessThan(2);
});

test.each([
  ['two legs', TWO_LEGS],
  ['one echo', { ...TWO_LEGS, fixes: LAST_ECHO }],
  ['curved turns at any range and speed', VARIED],
  ['fixes of mixed quality', { ...VARIED, fixes: MIXED_FIXES }],
])('the interval and the ellipse hold the truth nine times in ten: %s', (_, recipe) => {
  const cases = generateCases(SEED, 400, recipe);
  const inEllipse = percentOf(cases, ({ ellipse }, truth) => {
    const [sine, cosine] = [Math.sin, Math.cos].map((of) => of(degToRad(ellipse.majorAxisDeg)));
    const [eastM, northM] = [truth.eastM - ellipse.eastM, truth.northM - ellipse.northM];
    const along = (eastM * sine + northM * cosine) / ellipse.semiMajorM;
    return Math.hypot(along, (eastM * cosine - northM * sine) / ellipse.semiMinorM) < 1;
  });
  for (const percent of [percentOf(cases, intervalHolds), inEllipse]) {
    expect(percent).toBeGreaterThanOrEqual(85);
    expect(percent).toBeLessThanOrEqual(97);
  }
});

test.each([
  ['28 km off', { ...TWO_LEGS, startRangeM: [26_000, 30_000] as const }],
  ['at 35 kt', { ...TWO_LEGS, speedKt: [35, 35] as const }],
  ['22 to 90 km off, over long legs', DISTANT],
  ['at 25 to 48 kt, over long legs', FAST],
])('an unusual target gets an honest interval and no false zig: %s', (_, recipe) => {
  const cases = generateCases(SEED, 150, recipe);
  // Three standard errors under 87%, which is what the priors allow where they decide the range.
  expect(percentOf(cases, intervalHolds)).toBeGreaterThan(78);
  expect(percentOf(cases, (got) => got.zigTimeS !== null)).toBeLessThan(4);
});

test('six wild bearings barely move the solution', () => {
  const clean = generateCases(SEED, 100, TWO_LEGS).map(({ bearings }) => solveCase(bearings));
  const wild = generateCases(SEED, 100, { ...TWO_LEGS, wildBearings: 6 }).map((each, index) => ({
    bearings: each.bearings,
    truth: clean[index],
  }));
  const moved = medianErrors(wild);
  expect(moved.rangePercent).toBeLessThan(3);
  expect(moved.courseDeg).toBeLessThan(1.5);
});

test('a zig is noticed and timed, and the new course is the one reported', () => {
  const cases = generateCases(SEED, 60, {
    ...TWO_LEGS,
    legs: 3,
    zigsAt: [0.6],
    fixes: MIXED_FIXES,
  });
  const timed = percentOf(cases, (got, truth) => Math.abs(got.zigTimeS! - truth.zigTimeS!) < 90);
  expect(timed).toBeGreaterThan(80);
  expect(medianErrors(cases).courseDeg).toBeLessThan(6);
});

test.each([0, 0.6])('a steady target is seldom said to zig (errors linger by %d)', (lingering) => {
  const cases = generateCases(SEED, 200, { ...TWO_LEGS, lingering });
  expect(percentOf(cases, (got) => got.zigTimeS !== null)).toBeLessThan(5);
});

test('100,000 bearings are all used', () => {
  const cases = generateCases(SEED, 1, { ...TWO_LEGS, everyS: [0.006, 0.006] });
  expect(cases[0].bearings).toHaveLength(100_000);
  expect(medianErrors(cases).rangePercent).toBeLessThan(3);
});

test('with a bearing each minute the error is near the Cramér–Rao bound, and cannot beat it', () => {
  const geometry = GEOMETRIES['two legs at 5 km'];
  const ratio = rmsErrorM(casesOfGeometry(geometry, SEED, 400), solutionOf) / boundM(geometry);
  expect(ratio).toBeGreaterThan(0.9);
  expect(ratio).toBeLessThan(1.25);
});

test.each([
  ['a line', { frequencyErrorHz: 0.03 }, 5],
  ['a turn count', { speedErrorKt: 0.5 }, 9],
])('%s gives a range on one leg, with an honest interval', (_, help, mostPercent) => {
  const cases = generateCases(SEED, 120, { ...ONE_LEG, ...help });
  expect(medianErrors(cases).rangePercent).toBeLessThan(mostPercent);
  expect(percentOf(cases, intervalHolds)).toBeGreaterThan(82);
});

test('a change of line, and wild frequencies, are not taken for Doppler', () => {
  const cases = generateCases(SEED, 60, { ...TWO_LEGS, frequencyErrorHz: 0.03 });
  for (const { bearings } of cases) {
    for (const bearing of bearings.slice(100)) bearing.frequencyHz! *= 1.5;
    bearings[20].frequencyHz! += 2;
    bearings[120].frequencyHz = 7;
  }
  expect(medianErrors(cases).rangePercent).toBeLessThan(7);
  expect(percentOf(cases, (got) => got.zigTimeS !== null)).toBeLessThan(4);
});

test('good bearings overrule a turn count that is out by half', () => {
  const cases = generateCases(SEED, 40, { ...FAST, speedErrorKt: 0.5 });
  for (const { speed } of cases) speed!.speedMps /= 2;
  expect(medianErrors(cases).speedKt).toBeLessThan(1.5);
});
