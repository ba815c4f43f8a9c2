import {
  generateCase,
  generateCases,
  LAST_ECHO,
  ONE_LEG,
  TWO_LEGS,
  VARIED,
} from '../../tools/bench/tmaCases';
import { answer } from '../../tools/cli/tma/answer';
import { readCsvCases } from '../../tools/cli/tma/csvCases';
import { readJsonCases } from '../../tools/cli/tma/jsonCases';
import { bearings, HEADER, rows, truth } from './sampleLog';

const [TIME, BEARING, RANGE] = [0, 3, 4];

const csvOf = (rowOf: (row: string[], index: number) => string[], header = HEADER) =>
  [header, ...rows.map(rowOf)].join('\n');
const headed = (header: string) => csvOf((row) => row, header);
const rewritten = (column: number, write: (value: number) => unknown, header = HEADER) =>
  csvOf((row) => row.with(column, row[column] && `${write(Number(row[column]))}`), header);
const csv = headed(HEADER);

const clock = (timeS: number) => new Date(1000 * timeS).toISOString().slice(11, 19);
const digits = (timeS: number) => clock(timeS).replaceAll(':', '');
const grouped = (cell: string) => cell && `"${Number(cell).toLocaleString('en-GB')}"`;
const [BEFORE_ONE_S, BEFORE_MIDNIGHT_S] = [46_620, 86_200];
/** Each row, and after it the same row for a second ship. */
const twoShips = (apartDeg: number) =>
  rows.flatMap((row) => [
    row,
    row.with(BEARING, String((Number(row[BEARING]) + apartDeg) % 360)).with(RANGE, ''),
  ]);

function solveAll(text: string) {
  return readCsvCases(text, 'case').cases.map((each) => {
    const answered = answer(each);
    if ('error' in answered) throw new Error(answered.error);
    return { ...answered, solveMs: 0 };
  });
}
const [clean] = solveAll(csv);

test('the clean file gives the true range', () => {
  expect(clean.rangeM / truth.rangeM).toBeCloseTo(1, 1);
});

test.each([
  ['semicolons and decimal commas', `sep=;\n${csv.replaceAll(',', ';').replaceAll('.', ',')}`],
  ['spaces', csv.replaceAll(',', '   ')],
  ['a comma after every row', csvOf((row) => [...row, ''])],
  ['a title, blank rows and a note', `Contact S1, 3 May\n\n${csv}\n,,,,\nEnd of log`],
  ['columns reversed', csvOf((row) => row.toReversed(), HEADER.split(',').reverse().join())],
  ['thousands separators', csvOf((row) => row.map(grouped))],
  ['degree signs and N/A', csvOf((row) => [...row.slice(0, 3), `${row[3]}°`, row[4] || 'N/A'])],
  ['T for true', rewritten(BEARING, (value) => `${value}T`)],
  ['names in words', headed('Time (s), Own east (m),own_north_m,BEARING DEG,Range m')],
  ['other names', headed('Time in seconds,East (m),North (m),Bearing (°),Echo range (m)')],
  ['a row of units', headed(`${HEADER}\ns,m,m,deg,m`)],
  ['a truth beside the range', csvOf((row) => [...row, '1'], `${HEADER},trueRangeM`)],
  ['an error as a percentage', csvOf((row) => [...row, '1'], `${HEADER},Range error (%)`)],
  ['yards', rewritten(RANGE, (value) => value / 0.9144, HEADER.replace('rangeM', 'rangeYd'))],
  [
    'kilometres in a row of units',
    rewritten(RANGE, (value) => value / 1000, `${HEADER.replace('rangeM', 'Range')}\n,,,,km`),
  ],
  ['minutes', rewritten(TIME, (value) => value / 60, HEADER.replace('timeS', 'Time (min)'))],
  ['a clock', rewritten(TIME, (value) => clock(BEFORE_ONE_S + value))],
  ['a clock past midnight', rewritten(TIME, (value) => clock(BEFORE_MIDNIGHT_S + value))],
  [
    'a clock of twelve hours',
    rewritten(TIME, (value) =>
      new Date(1000 * (BEFORE_ONE_S + value)).toLocaleTimeString('en-US', { timeZone: 'UTC' }),
    ),
  ],
  ['dates', rewritten(TIME, (value) => new Date(1000 * (BEFORE_MIDNIGHT_S + value)).toISOString())],
  [
    'a clock without colons, so headed',
    rewritten(TIME, (value) => digits(BEFORE_ONE_S + value), HEADER.replace('S', ' (hhmmss)')),
  ],
  ['a stopwatch', rewritten(TIME, (value) => clock(value).slice(3), HEADER.replace('S', ' mm:ss'))],
])('CSV with %s gives the same answer', (_, text) => expect(solveAll(text)).toEqual([clean]));

test.each(['id', 'Contact', 'Target no.'])('a column headed %s parts the contacts', (heading) => {
  const named = twoShips(40).map((row, index) => [`S${1 + (index % 2)}`, ...row]);
  expect(solveAll([`${heading},${HEADER}`, ...named].join('\n'))).toMatchObject([
    { ...clean, id: 'S1' },
    { id: 'S2' },
  ]);
});

test.each([
  [HEADER, /no bearings/],
  ['timeS,bearingDeg\n1,2', /no header row names ownEastM, ownNorthM/],
  [`${HEADER}\n\n0,0,0,north`, /line 3: bearingDeg 'north' is not a number/],
  [`${HEADER}\n0,0,0`, /line 2: bearingDeg is missing/],
  [`${HEADER}\n0,0,0,900`, /bearingDeg '900' must be within 360°/],

  [`${HEADER}\nmin,yd,yd,deg,yd`, /line 2 gives 'timeS' in 'min', unlike its heading/],
  [headed(`${HEADER}\n,,,,yd`), /line 2 gives 'rangeM' in 'yd'/],
  [headed(`${HEADER}\n,,,,cables`), /line 2: rangeM 'cables' is not a number/],
  [`${HEADER}\n0,0,0,90,2 km`, /rangeM '2 km' is not in the unit of its heading/],
  [csv.replace('rangeM', 'Range'), /Range '[\d.]+' has no unit/],
  [csv.replace('rangeM', 'Ping range'), /'Ping range' must be named rangeM/],
  [headed(`${HEADER},Sigma (m)`), /'Sigma \(m\)' must be named rangeErrorShare/],

  [`${HEADER}\n0,0,0,90,"1,234"`, /'1,234' could be thousands or decimals/],
  [`${HEADER}\n0,0,0,90,4.120`.replaceAll(',', '\t'), /'4.120' could be thousands or decimals/],
  [`${HEADER}\n0,0,0,90.5,4.120`, /rangeM '4.120' must be 50 m or more/],
  [`${HEADER}\n0,0,5,0,5,90,5`, /line 2 has more values than the header/],
  [csvOf((row, nth) => (nth === 9 ? row.toSpliced(1, 0, '1') : row)), /line 11 has more values/],
  [`${HEADER},quality\n0,0,0,90,,80`.replaceAll(',', ' '), /line 2 has a blank between spaces/],

  [rewritten(TIME, (value) => digits(BEFORE_ONE_S + value)), /look like a clock's/],
  [rewritten(TIME, (value) => digits(value)), /look like a clock's/],
  [rewritten(TIME, (value) => digits(BEFORE_MIDNIGHT_S + value)), /look like a clock's/],
  [
    [
      HEADER,
      ...['2356', '2358', '0000', '0002'].map((time, nth) => rows[nth].with(TIME, time)),
    ].join('\n'),
    /look like a clock's/,
  ],
  [rewritten(TIME, (value) => (BEFORE_MIDNIGHT_S + value) % 86_400), /passes midnight/],
  [`${HEADER}\n12:57,0,0,90`, /could be hours or minutes/],
  [`${HEADER}\n12:57:00,0,0,90\n15,0,0,90`, /lines 2 and 3 write the time in two ways/],

  [[HEADER, ...twoShips(8)].join('\n'), /swing between two lines/],
  [[HEADER, ...twoShips(90).filter((_, nth) => (nth * nth) % 23 < 12)].join('\n'), /swing between/],
])('bad CSV %# is refused with its cause', (text, cause) => {
  expect(() => solveAll(text)).toThrow(cause);
});

test('a range that the bearings rule out is believed, but the doubt is stated', () => {
  const { bearings: sharp, truth: at } = generateCase(3, { ...VARIED, noiseDeg: [0.2, 0.2] });
  const ranged = (rangeM: number) => sharp.with(-1, { ...sharp.at(-1)!, rangeM });
  expect(answer({ id: 1, bearings: ranged(at.rangeM) })).toMatchObject({ doubt: null });
  expect(answer({ id: 1, bearings: ranged(at.rangeM / 10) })).toMatchObject({
    doubt: expect.stringMatching(/by its ranges, but .* by its bearings/),
  });
});

test('JSON with its numbers in quotes gives the same answer', () => {
  const names = HEADER.split(',');
  const quoted = rows.map((row) => Object.fromEntries(row.map((cell, at) => [names[at], cell])));
  const [read] = readJsonCases(JSON.stringify({ id: 'case', bearings: quoted })).cases;
  expect({ ...answer(read), solveMs: 0 }).toEqual(clean);
});

test('a range under another name in JSON is refused, and not dropped', () => {
  const renamed = JSON.stringify({ bearings }).replace('rangeM', 'rangeYd');
  expect(() => readJsonCases(renamed)).toThrow("'rangeYd' must be named rangeM");
});

test('sound cases are never refused, with zigs, wild bearings and poor ranges among them', () => {
  const fixes = [0.3, 1].map((at) => ({ at, errorShare: 0.1 }));
  const cases = [
    ...generateCases(40, 60, { ...VARIED, fixes, wildBearings: 4 }),
    ...generateCases(40, 30, { ...VARIED, fixes: LAST_ECHO, zigsAt: [0.4, 0.7] }),
    ...generateCases(40, 60, { ...TWO_LEGS, everyS: [30, 50], noiseDeg: [0.5, 4] }),
  ];
  const answers = cases.map((each, id) => answer({ id, bearings: each.bearings }));
  expect(answers.filter((each) => 'error' in each)).toEqual([]);
});

test('a frequency is read from JSON and from CSV alike, and pins the range on one leg', () => {
  const heard = generateCase(3, { ...ONE_LEG, frequencyErrorHz: 0.02 });
  const lines = heard.bearings.map((each) =>
    [each.timeS, each.ownEastM, each.ownNorthM, each.bearingDeg, each.frequencyHz! / 1000].join(),
  );
  const text = ['timeS,ownEastM,ownNorthM,bearingDeg,Freq (kHz)', ...lines].join('\n');
  const [fromCsv] = solveAll(text);
  const [fromJson] = readJsonCases(JSON.stringify([{ bearings: heard.bearings }])).cases.map(
    answer,
  );
  expect(fromJson).toMatchObject({ rangeM: fromCsv.rangeM, ambiguous: false });
  expect(Math.abs(fromCsv.rangeM / heard.truth.rangeM - 1)).toBeLessThan(0.1);
  expect(() => solveAll(`${text}\n601,0,0,10,-3`)).toThrow(
    /line 152: Freq \(kHz\) '-3' must be 1 Hz or more/,
  );
});
