import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { validateBytes } from 'gltf-validator';
import { folder, json, refusal, run } from './command';

test.each([
  [['--fathoms'], /unknown option '--fathoms'/],
  [['exprot'], /unknown command 'exprot'.*export/],
  [['--port', '70000'], /0 to 65535/],
  [['patrol', '--seed', '1.5'], /whole number/],
  [['patrol', '--minutes', '0'], /above zero/],
  [['patrol', '--difficulty', 'easy'], /cadet, commander, iron/],
  [['patrol', '--captain', 'constructor'], /no captain 'constructor'.*ace/],
  [['patrol', '--scenario', 'picnic'], /no scenario 'picnic'.*endless/],
  [['tma'], /missing required argument/],
])('%j is refused in one line', (args, cause) => {
  expect(refusal(...args)).toMatch(cause);
});

test('the help names every command', () => {
  expect(run('--help').stdout).toMatch(/play[^]*export[^]*patrol[^]*tma/);
});

test('a patrol is the same for the same seed', () => {
  const sail = () => json('patrol', '--captain', 'idle', '--seed', '4', '--minutes', '2');
  const summary = sail();
  expect(summary).toEqual({
    outcome: 'at-sea',
    objectivesMet: false,
    simSeconds: 120,
    wallSeconds: expect.any(Number),
    tonnage: 0,
    shipsSunk: 0,
    torpedoesFired: 0,
    wavesCleared: 0,
    hull: 100,
  });
  expect(sail()).toEqual({ ...summary, wallSeconds: expect.any(Number) });
});

test("a scenario's caveats go to standard error, and it still sails", () => {
  const ships = [{ shipClass: 'tanker', eastM: 0, northM: 3000, headingDeg: 90 }];
  const objectives = [{ kind: 'sink', shipClass: 'escort' }];
  writeFileSync(path.join(folder, 'm.json'), JSON.stringify({ title: 'M', ships, objectives }));
  expect(run('patrol', '--scenario', 'm.json', '--minutes', '0.1')).toMatchObject({
    status: 0,
    stderr: 'note: The objective "Sink an escort" cannot be met: none sails.\n',
  });
});

test('the ace sinks an unescorted ship', () => {
  expect(json('patrol', '--scenario', 'convoy', '--minutes', '40').tonnage).toBeGreaterThan(0);
});

test('export writes a valid model into a new folder', async () => {
  const [{ file, bytes }] = json('export', 'sonar-station', '--out', 'new/folder');
  expect(readdirSync(path.join(folder, 'new/folder'))).toEqual(['sonar-station.glb']);
  const glb = new Uint8Array(readFileSync(file));
  expect(glb).toHaveLength(bytes);
  expect((await validateBytes(glb)).issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
});

test('export checks its names and its folder before it does any work', () => {
  expect(refusal('export', 'control-room', 'yacht')).toMatch(/no model 'yacht'.*control-room/);
  expect(existsSync(path.join(folder, 'models'))).toBe(false);
  writeFileSync(path.join(folder, 'taken'), '');
  expect(refusal('export', '--out', 'taken')).toMatch(/cannot use 'taken' as a folder/);
});
