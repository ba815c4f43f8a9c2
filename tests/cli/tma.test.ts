import { truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { folder, json, refusal, run } from './command';
import { bearings, HEADER, rows, truth } from '../tma/sampleLog';

const csv = [HEADER, ...rows].join('\n');

function saved(content: string | Buffer, name = 'case.csv') {
  writeFileSync(path.join(folder, name), content);
  return name;
}
const solved = (file: string) => ({ ...json('tma', file)[0], solveMs: 0 });

test('a list of cases is solved in order, and no truth is read', () => {
  const oneLeg = bearings.slice(0, 70);
  const cases = [{ id: 'a', bearings, truth: 'nonsense' }, { bearings: oneLeg }];
  const [first, second] = json('tma', saved(JSON.stringify(cases), 'cases.json'));
  expect(first).toMatchObject({ id: 'a', solveMs: expect.any(Number) });
  expect(first.rangeM / truth.rangeM).toBeCloseTo(1, 1);
  expect(first.rangeLowM).toBeLessThan(first.rangeHighM);
  expect(second).toMatchObject({ id: 'case-2', ambiguous: true });
  expect(run('tma', 'cases.json').stdout).toMatch(/case-2.*ambiguous: new leg, steer \d{3}°/);
});

test('UTF-16, Windows text and gzip give the same answer as a clean file', () => {
  const clean = solved(saved(csv));
  expect(clean.rangeM / truth.rangeM).toBeCloseTo(1, 1);
  for (const content of [
    `\ufeff${csv.replaceAll('\n', '\r\n')}\r\n`,
    Buffer.from(`\ufeff${csv.replaceAll(',', '\t')}`, 'utf16le'),
    Buffer.from(csv.replace('bearingDeg', 'Bearing (°)'), 'latin1'),
  ]) {
    expect(solved(saved(content))).toEqual(clean);
  }
  expect(solved(saved(gzipSync(csv), 'case.gz'))).toEqual(clean);
});

test('a case that cannot be solved fails the command, but not the other cases', () => {
  const cases = [{ id: 'short', bearings: bearings.slice(0, 2) }, { bearings }];
  const { status, stdout, stderr } = run('tma', saved(JSON.stringify(cases)), '--json');
  expect(JSON.parse(stdout)).toMatchObject([
    { id: 'short', error: expect.stringMatching('needs four bearings') },
    { id: 'case-2', rangeM: expect.any(Number) },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*case 'short' needs/)]);
});

test('a column that is not used is named', () => {
  const { status, stderr } = run('tma', saved(csv.replace('rangeM', 'Entfernung')));
  expect([status, stderr]).toEqual([0, 'note: not used: Entfernung.\n']);
});

test.each([
  ['', /empty/],
  [`${HEADER}\n0,0,0,90`, /needs four bearings/],
  ['[{"id":"x","bearings":[{"timeS":"soon"}]}]', /case 'x', bearing 1: timeS must be a number/],
  ['[{"id":\n', /not valid JSON/],
  ['PK\x03\x04\0\0', /not text/],
])('bad input %# is refused with its cause', (content, cause) => {
  expect(refusal('tma', saved(content), '--json')).toMatch(cause);
});

test('a missing file and a folder are named as such', () => {
  expect(refusal('tma', 'absent.csv')).toMatch(/absent.csv: no such file/);
  expect(refusal('tma', '.')).toMatch(/is a folder/);
});

test('100,000 bearings are solved, and one more is refused', () => {
  const lines = Array.from({ length: 100_001 }, (_, index) => `${index / 100},${index / 50},0,10`);
  expect(json('tma', saved([HEADER, ...lines.slice(1)].join('\n')))).toHaveLength(1);
  expect(refusal('tma', saved([HEADER, ...lines].join('\n')))).toMatch(/limit of 100,000/);
  const tooMany = JSON.stringify({ bearings: lines.map(() => ({})) });
  expect(refusal('tma', saved(tooMany))).toMatch(/limit of 100,000/);
});

test('more than 64 MB is refused, zipped or not', () => {
  const tooLarge = 64 * 2 ** 20 + 1;
  truncateSync(path.join(folder, saved('', 'large.csv')), tooLarge);
  expect(refusal('tma', 'large.csv')).toMatch(/64 MB/);
  expect(refusal('tma', saved(gzipSync(Buffer.alloc(tooLarge)), 'large.gz'))).toMatch(/64 MB/);
});
