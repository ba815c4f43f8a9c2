import { spawnSync } from 'node:child_process';
import { COMMAND, folder } from './command';

test('on a Node that is too old, the command names the one that it needs', () => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '18.20.4' })`;
  const args = ['--import', `data:text/javascript,${pretend}`, COMMAND, '--version'];
  expect(spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/needs Node\.js [\d.]+ or later, and this is 18\.20\.4/),
  });
});
