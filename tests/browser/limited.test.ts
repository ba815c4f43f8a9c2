import { actionById } from '../../src/stations/actions';
import { useGame } from './game';
import { isLocked, untilLockIs } from './pointerLock';
import { sheet } from './sheets';

jest.setTimeout(300_000);
// Blocked fonts and physics are logged by the browser and by Havok.
const game = useGame({ expectedErrors: /ERR_FAILED|wasm|WebAssembly|ArrayBuffer instantiation/i });

test('Esc from a station takes the mouse back, and does not open the menu too', async () => {
  const player = await game.open('open=room');
  const { page } = player;
  await page.mouse.click(320, 60);
  await untilLockIs(player, true);
  await player.takeStation('helm', 'key');
  await untilLockIs(player, false);

  // Only a key with its native code reaches the browser's own handling of Esc.
  const devTools = await page.context().newCDPSession(page);
  const escape = {
    key: 'Escape',
    code: 'Escape',
    windowsVirtualKeyCode: 27,
    nativeVirtualKeyCode: 9,
  };
  for (const type of ['rawKeyDown', 'keyUp'] as const) {
    await devTools.send('Input.dispatchKeyEvent', { type, ...escape });
    await player.frames(600);
  }
  await untilLockIs(player, true);
  await player.frames();
  expect([await isLocked(player), await page.locator('dialog[open]').count()]).toEqual([true, 0]);
});

test('a key that is let go under Command, which sends no keyup, does not run on', async () => {
  const player = await game.open('open=helm');
  const { keyboard } = player.page;
  await keyboard.down(actionById('deeper').key!);
  await keyboard.press('Meta');
  await player.frames(500);
  const ordered = await player.reading('ordered-depth');
  await player.frames(1000);
  expect(await player.reading('ordered-depth')).toBe(ordered);
  expect(parseInt(ordered)).toBeGreaterThan(15);
});

test('a browser that lacks what the game needs is told what', async () => {
  const { page } = await game.newPlayer();
  await page.addInitScript(() => delete (window as any).CompressionStream);
  await page.goto(game.urlOf(''));
  expect(await page.getByRole('alert').textContent()).toMatch(/needs CompressionStream/);
});

test('with no SIMD and no popovers, the Hunt plays, and a patrol says that only walking is lost', async () => {
  const player = await game.newPlayer();
  const { page } = player;
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new WebAssembly.CompileError('Wasm SIMD unsupported'));
    Object.assign(WebAssembly, { instantiate: refuse, instantiateStreaming: refuse });
    for (const name of ['showPopover', 'popover'])
      Reflect.deleteProperty(HTMLElement.prototype, name);
  });
  await player.open(game.urlOf('open=hunt'));
  await page.keyboard.press('Escape');
  for (const label of ['Back to the title', 'Endless', 'Cadet']) await player.choose(label);
  await page.getByText('Walking needs WebAssembly with SIMD').waitFor();
  await player.takeStation('helm', 'mouse');
  await player.press('deeper');
  await player.reading('ordered-depth', /\d/);
});

test('with web fonts blocked, the game starts', async () => {
  const player = await game.newPlayer();
  await player.page.context().route('**/*.woff2', (route) => route.abort());
  await player.open(game.urlOf(''));
  await sheet(player, 'Flaming Datum');
  expect(await player.page.evaluate(() => document.fonts.size)).toBe(0);
});
