import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folder, json, refusal, run } from './command';

const CASE = {
  id: 'shelf',
  frequencyHz: 500,
  sourceDepthM: 30,
  soundSpeed: [
    [0, 1490],
    [200, 1493],
  ],
  seabed: [[0, 200]],
  bottom: { speedMps: 1650, densityRatio: 1.9, lossDbPerWavelength: 0.8 },
  depthsM: [10, 100],
  rangesM: [1000, 10_000],
};
const BASIN = ['--place', '65.5,-3.5', '--month', '8', '--depth', '100', '--hz', '300'];

function saved(document: unknown, encoding: BufferEncoding = 'utf8') {
  writeFileSync(path.join(folder, 'sound.json'), `\ufeff${JSON.stringify(document)}`, encoding);
  return 'sound.json';
}

test('answers in the order of the receivers, from one case or many, however saved', () => {
  const [{ id, lossDb, solveMs }] = json('propagate', saved(CASE));
  expect({ id, solveMs }).toEqual({ id: 'shelf', solveMs: expect.any(Number) });
  const [[nearHigh, farHigh], [nearLow, farLow]] = lossDb;
  expect(farHigh).toBeGreaterThan(nearHigh + 5);

  const shuffled = {
    ...CASE,
    depthsM: [100, 10],
    rangesM: [10_000, 1000, 10_000],
    lossDb: 'ignored',
  };
  const [again, windy] = json('propagate', saved([shuffled, { ...CASE, windMps: 15 }], 'utf16le'));
  expect(again.lossDb).toEqual([
    [farLow, nearLow, farLow],
    [farHigh, nearHigh, farHigh],
  ]);
  expect(windy.lossDb[0][1]).toBeGreaterThan(farHigh + 1);
});

test.each([
  [{ sourceDepthM: 250 }, 'sourceDepthM is 250, which is not above the seabed'],
  [
    {
      soundSpeed: [
        [50, 1490],
        [20, 1491],
      ],
    },
    'soundSpeed[1] is at 20 m',
  ],
  [{ soundSpeed: [[0, 1.49]] }, 'soundSpeed[0][1] must be a number from 1300'],
  [{ bottom: { speedMps: 1600 } }, 'bottom.densityRatio must be'],
  [{ rangesM: [0, 100] }, 'rangesM[0] must be'],
  [{ depthsM: Array(1001).fill(5) }, 'depthsM must be a list of 1 to 1,000'],
])('a bad case is refused by its name and field: %#', (change, message) => {
  expect(refusal('propagate', saved({ ...CASE, ...change }))).toContain(`case 'shelf': ${message}`);
});

test("prints and draws the game's own sea", () => {
  const { status, stdout } = run('propagate', ...BASIN, '--png', 'loss.png');
  expect(status).toBe(0);
  expect(stdout).toMatch(/65.5°N 3.5°W in August[^]*\n100 m +\d\d\.\d/);
  expect(readFileSync(path.join(folder, 'loss.png')).toString('latin1', 1, 4)).toBe('PNG');
});

test('flags that make no sea are refused', () => {
  expect(refusal('propagate', '--month', '3')).toMatch(/--place, --depth, --hz/);
  expect(refusal('propagate', ...BASIN, '--place', '65,-19')).toMatch(/on land/);
  expect(refusal('propagate', saved([CASE, CASE]), '--png', 'loss.png')).toMatch(/--case/);
});
