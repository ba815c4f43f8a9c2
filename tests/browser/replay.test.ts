import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Player } from '../../tools/browser/player';
import { useGame } from './game';

jest.setTimeout(400_000);
const game = useGame();

const clock = async (player: Player, pattern = /./) =>
  (await player.page.locator('.clock', { hasText: pattern }).textContent())!.trim();
const ownTag = (player: Player) =>
  player.page.locator('.tags span:visible', { hasText: 'Our boat' });

/** Where our boat's tag lies, once the camera has come to rest. */
async function settledTag(player: Player) {
  let box = await ownTag(player).boundingBox();
  for (;;) {
    const last = box;
    await player.frames(1000);
    box = await ownTag(player).boundingBox();
    if (box && last && Math.hypot(box.x - last.x, box.y - last.y) < 2) return box;
  }
}

async function drop(player: Player, name: string, bytes: Uint8Array) {
  await player.page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
      window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, [...bytes]] as const,
  );
}

test('sail, quit, open the replay, orbit, scrub, export and take command', async () => {
  const player = await game.open('open=helm');
  const { page } = player;
  await player.press('deeper', 'deeper', 'deeper', 'deeper');
  await player.hurry(player.hear(/On depth, 55 metres/), 'key', 16);
  await player.clickButton('.hud button:has-text("Menu")');
  await player.choose('Turn for home');
  await player.choose('Turn for home');
  await player.choose('See what really happened');

  await clock(player);
  await page.keyboard.press('Space');
  await page.keyboard.press('Home');
  expect(await clock(player, /00:00/)).toBe('00:00');
  const before = await settledTag(player);
  await page.mouse.move(200, 120);
  await page.mouse.down();
  await page.mouse.move(420, 120, { steps: 3 });
  await page.mouse.up();
  const after = await settledTag(player);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeGreaterThan(15);

  const track = (await page.getByLabel('Time').boundingBox())!;
  await page.mouse.click(track.x + track.width - 1, track.y + track.height / 2);
  await page.locator('.tags span', { hasText: 'Our boat, 55 m' }).waitFor();
  const tag = await settledTag(player);
  await page.mouse.move(tag.x + tag.width / 2, tag.y - 6);
  expect(await page.locator('.tags output:visible').textContent()).toBe(
    'Our boat\nDepth 55 m · 4 kt · course 000',
  );

  for (const [label, name, start] of [
    ['Tracks', 'first-attack-1.csv', 'timeS,id,name'],
    ['Animated model', 'first-attack-1.glb', 'glTF'],
  ]) {
    await page.keyboard.press('KeyX');
    const [download] = await Promise.all([page.waitForEvent('download'), player.choose(label)]);
    expect(download.suggestedFilename()).toBe(name);
    expect(readFileSync(await download.path(), 'latin1').startsWith(start)).toBe(true);
    await page.locator('dialog[open]').waitFor({ state: 'detached' });
  }

  await page.keyboard.press('KeyT');
  expect(await player.hud()).toMatch(/^000° +4 kt +5[45] m/);
  expect(await page.locator('.table, .notice').count()).toBe(0);
});

test('the patrol is among the replays next time; a bad file harms nothing, and an unzipped one opens', async () => {
  const player = await game.open('');
  const { page } = player;
  const zipped = readFileSync('tests/stored/version-1/plain.replay.json.gz');
  await drop(player, '<i>cut</i>.gz', zipped.subarray(0, 500));
  expect(await page.getByRole('alert').textContent()).toMatch(
    /Cannot open "<i>cut<\/i>.gz": it is cut short/,
  );
  await page.keyboard.press('Escape');

  await drop(player, 'replay.json.gz', gunzipSync(zipped));
  expect(await page.locator('.table h1').textContent()).toBe('First attack, sailed by reckless');
  await page.keyboard.press('Escape');

  await player.choose('Replays');
  await player.choose('First attack');
  expect(await page.locator('.table h1').textContent()).toBe('First attack');
});

test('?open=replay shows a scripted patrol, and the table leaves nothing behind on the GPU', async () => {
  const player = await game.newPlayer();
  await player.page.addInitScript(() => {
    const gl: any = WebGL2RenderingContext.prototype;
    const alive = ((window as any).alive = new Set());
    for (const kind of ['Buffer', 'Texture']) {
      const [create, destroy] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function () {
        const made = create.call(this);
        alive.add(made);
        return made;
      };
      gl[`delete${kind}`] = function (made: unknown) {
        alive.delete(made);
        destroy.call(this, made);
      };
    }
  });
  await player.open(game.urlOf('open=replay'));
  const counts: number[] = [];
  for (let visit = 0; visit < 3; visit++) {
    await player.page.locator('.story li.launch').first().waitFor();
    await player.page.keyboard.press('Escape');
    await player.frames(500);
    counts.push(await player.page.evaluate(() => (window as any).alive.size));
    if (visit === 0) await player.choose('Replays');
    if (visit < 2) await player.choose('demonstration');
  }
  expect(counts[2]).toBe(counts[1]);
});
