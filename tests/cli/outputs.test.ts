import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import path from 'node:path';
import { COMMAND, folder, json, refusal, run } from './command';

const at = (name: string) => path.join(folder, name);
const text = (name: string) => fs.readFileSync(at(name), 'latin1');
const SCENARIO = JSON.stringify({
  title: 'Mine',
  ships: [{ shipClass: 'tanker', eastM: 0, northM: 3000, headingDeg: 90 }],
});
const SAIL = ['patrol', '--scenario', 'mine.json', '--minutes', '0.1'];
const onUnix = process.platform === 'win32' ? test.skip : test;

let [replay, csv] = ['', ''];
beforeAll(() => {
  fs.writeFileSync(at('mine.json'), SCENARIO);
  json(...SAIL, '--replay', 'a.gz');
  json('replay', 'a.gz', '--csv', 'a.csv');
  [replay, csv] = [text('a.gz'), text('a.csv')];
});

afterEach(() => {
  expect([text('mine.json'), text('a.gz')]).toEqual([SCENARIO, replay]);
  expect(fs.readdirSync(folder).filter((name) => name.endsWith('.part'))).toEqual([]);
});

onUnix('an input is never overwritten, under any of its names', () => {
  fs.symlinkSync('mine.json', at('soft.json'));
  fs.symlinkSync('.', at('here'));
  fs.linkSync(at('a.gz'), at('hard.gz'));
  for (const output of ['mine.json', 'soft.json', 'here/mine.json']) {
    expect(refusal(...SAIL, '--replay', output)).toMatch("same file as the input 'mine.json'");
  }
  expect(refusal('replay', 'a.gz', '--csv', 'hard.gz')).toMatch("same file as the input 'a.gz'");
});

onUnix('two outputs cannot be one file, even one that is not there yet', () => {
  fs.symlinkSync('both', at('waiting'));
  expect(refusal('replay', 'a.gz', '--csv', 'both', '--acmi', 'waiting')).toMatch(
    "same file as the output 'both'",
  );
  expect(fs.existsSync(at('both'))).toBe(false);
});

test('another replay or scenario is not lost to a slip, but a replay may be sailed again', () => {
  fs.copyFileSync(at('a.gz'), at('b.gz'));
  expect(refusal('replay', '--csv', 'a.gz', 'b.gz')).toMatch('it holds a replay');
  expect(refusal('patrol', '--replay', 'mine.json')).toMatch('it holds a scenario');
  json(...SAIL, '--seed', '9', '--replay', 'b.gz');
  expect(json('replay', 'b.gz').seed).toBe(9);
});

test.each([
  ['nowhere/a.gz', "there is no folder 'nowhere'"],
  ['.', 'it is a folder'],
  ['new/', 'not the name of a file'],
  ['', 'not the name of a file'],
])('the output %j is refused before sailing', (output, cause) => {
  expect(refusal(...SAIL, '--replay', output)).toMatch(cause);
});

test('no output is written if another cannot be', () => {
  refusal('replay', 'a.gz', '--csv', 'first.csv', '--acmi', 'nowhere/a.acmi');
  expect(fs.existsSync(at('first.csv'))).toBe(false);
  fs.mkdirSync(at('models/sonar-station.glb'), { recursive: true });
  expect(refusal('export')).toMatch(/sonar-station.glb': it is a folder/);
  expect(fs.readdirSync(at('models'))).toHaveLength(1);
});

// Nothing is closed to root.
(process.getuid?.() ? test : test.skip)('a closed folder is refused before sailing', () => {
  fs.mkdirSync(at('closed'), 0o555);
  expect(refusal(...SAIL, '--replay', 'closed/a.gz')).toMatch('permission denied');
});

onUnix('links are written through, and a file keeps its permissions', () => {
  fs.writeFileSync(at('private.csv'), 'old', { mode: 0o600 });
  fs.writeFileSync(at('one.csv'), 'old');
  fs.symlinkSync('private.csv', at('link.csv'));
  fs.symlinkSync('later.csv', at('dangling.csv'));
  fs.linkSync(at('one.csv'), at('other.csv'));
  for (const name of ['link.csv', 'dangling.csv', 'other.csv'])
    json('replay', 'a.gz', '--csv', name);
  expect(['private.csv', 'later.csv', 'one.csv'].map(text)).toEqual([csv, csv, csv]);
  expect(fs.lstatSync(at('link.csv')).isSymbolicLink()).toBe(true);
  expect(fs.statSync(at('private.csv')).mode & 0o777).toBe(0o600);
});

onUnix('a pipe is written through', async () => {
  execFileSync('mkfifo', [at('pipe')]);
  const writer = spawn(process.execPath, [COMMAND, 'replay', 'a.gz', '--csv', 'pipe'], {
    cwd: folder,
  });
  const ended = once(writer, 'close');
  expect(await fs.promises.readFile(at('pipe'), 'latin1')).toBe(csv);
  expect(await ended).toEqual([0, null]);
  expect(fs.statSync(at('pipe')).isFIFO()).toBe(true);
});

onUnix('an output sent to standard output has it to itself', () => {
  fs.symlinkSync('/dev/stdout', at('out'));
  expect(run('replay', 'a.gz', '--csv', 'out')).toMatchObject({ status: 0, stdout: csv });
});

(process.platform === 'linux' ? test : test.skip)('a replay that fails costs no summary', () => {
  const { status, stdout, stderr } = run(...SAIL, '--json', '--replay', '/dev/full');
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'at-sea', simSeconds: 6 });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no space left on device/)]);
});
