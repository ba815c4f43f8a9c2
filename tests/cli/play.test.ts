import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { COMMAND, folder, json, refusal } from './command';

const running: ChildProcess[] = [];
afterEach(() => Promise.all(running.splice(0).map((game) => game.kill() && once(game, 'close'))));

/** Starts the game for a user whose home is the given folder. */
function play(home: string) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const game = spawn(process.execPath, [COMMAND, '--port', '0', '--no-open'], { cwd: folder, env });
  running.push(game);
  let said = '';
  for (const stream of [game.stdout, game.stderr]) stream.on('data', (text) => (said += text));
  return {
    said: () => said,
    async says(pattern: RegExp) {
      while (!pattern.test(said)) {
        if (game.exitCode !== null || game.killed) throw new Error(`It ended, saying: ${said}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return said.match(pattern)![1];
    },
  };
}
const ADDRESS = /(http:\/\/127\.0\.0\.1:\d+\/)/;

test('the first run serves at once and then saves every model; the second only serves', async () => {
  const home = path.join(folder, 'home');
  const first = play(home);
  const page = await fetch(await first.says(ADDRESS));
  expect(await page.text()).toContain('Flaming Datum');
  expect(first.said()).not.toContain('The models are in');

  const models = await first.says(/The models are in (.+)\n/);
  const names = json('export', '--list').map(({ name }: { name: string }) => `${name}.glb`);
  expect(readdirSync(models).filter((file) => file.endsWith('.glb'))).toEqual(names.sort());

  const second = play(home);
  await second.says(/(The models are in)/);
  expect(second.said()).not.toContain('Writing');
}, 300_000);

test('with nowhere to save models it says so, and serves the site and nothing else', async () => {
  writeFileSync(path.join(folder, 'a file'), '');
  const game = play(path.join(folder, 'a file'));
  const url = await game.says(ADDRESS);
  await game.says(/(models were not saved: cannot use)/);
  expect((await fetch(url)).status).toBe(200);
  expect((await fetch(`${url}..%2fbuild-id.txt`)).status).toBe(404);

  const page = await (await fetch(url)).text();
  for (const range of ['bytes=10-5', 'bytes=-5', 'bytes=0-0', 'bytes=1-2,4-5', 'fathoms=a-b']) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, page]);
  }
  for (const odd of ['%', '%00', '/', 'index.html/a']) await fetch(url + odd);
  expect((await fetch(url)).status).toBe(200);

  const { port } = new URL(url);
  expect(refusal('--port', port, '--no-open')).toContain(`Port ${port} is busy`);
});
