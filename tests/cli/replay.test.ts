import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folder, json, refusal, run } from './command';

const read = (name: string) => readFileSync(path.join(folder, name));

let sailed: any;
beforeAll(() => {
  sailed = json(
    'patrol',
    '--scenario',
    'convoy',
    '--captain',
    'reckless',
    '--minutes',
    '5',
    '--replay',
    'my patrol.gz',
  );
});

test("a replay's summary agrees with its patrol, and tells its story", () => {
  expect(sailed.torpedoesFired).toBeGreaterThan(0);
  const summary = json('replay', 'my patrol.gz');
  expect(summary).toMatchObject({
    endS: sailed.simSeconds,
    tonnageGrt: sailed.tonnage,
    outcome: sailed.outcome,
  });
  expect(summary.events.filter(({ text }: any) => /^Fish \d+ is fired/.test(text))).toHaveLength(
    sailed.torpedoesFired,
  );
  expect(run('replay', 'my patrol.gz').stdout).toMatch(
    /^\d\d:\d\d {2}Fish 1 is fired at \w+ \w+\.$/m,
  );
});

test('it converts to all three formats at once', () => {
  expect(
    json('replay', 'my patrol.gz', '--glb', 'a.glb', '--acmi', 'a.acmi', '--csv', 'a.csv').written,
  ).toHaveLength(3);
  expect(read('a.glb').toString('latin1', 0, 4)).toBe('glTF');
  expect(read('a.acmi').toString()).toMatch(/^\uFEFFFileType=text\/acmi\/tacview\n/);
  expect(read('a.csv').toString()).toMatch(
    /^timeS,id,name,.*\r\n0,0,Our boat,own-boat,own,0,0,15,0,4/,
  );
});

test('bad input is refused in one line, and nothing is overwritten or left half written', () => {
  const original = read('my patrol.gz');
  writeFileSync(path.join(folder, 'cut.gz'), original.subarray(0, 300));
  expect(refusal('replay', 'cut.gz', '--csv', 'cut.csv')).toMatch(
    /cannot open 'cut.gz': it is cut short/,
  );
  expect(refusal('replay', 'missing.gz')).toMatch(/no such file/);
  expect(refusal('replay', 'my patrol.gz', '--csv', './my patrol.gz')).toMatch(
    /would be overwritten/,
  );
  expect(refusal('replay', 'my patrol.gz', '--csv', 'nowhere/a.csv')).toMatch(
    /cannot write 'nowhere\/a.csv'/,
  );
  expect(read('my patrol.gz')).toEqual(original);
  expect(readdirSync(folder).filter((name) => /\.part$|cut\.csv/.test(name))).toEqual([]);
});
