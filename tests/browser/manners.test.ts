import { STATION_IDS } from '../../src/core/stationIds';
import type { Player } from '../../tools/browser/player';
import { useGame } from './game';
import { isLocked, untilLockIs } from './pointerLock';

jest.setTimeout(300_000);
const game = useGame();

const sheetTitle = (player: Player) =>
  player.page.evaluate(() => document.querySelector('dialog[open] h1')?.textContent ?? null);
const stationInHand = (player: Player) =>
  player.page.evaluate(
    () => document.querySelector<HTMLElement>('[data-station]')?.dataset.station ?? null,
  );

test('each digit takes its station, and ?open= goes straight to one', async () => {
  const player = await game.open('open=damage-control');
  expect(await player.reading('hull')).toBe('100 per cent');
  for (const station of STATION_IDS) {
    await player.press(`go-${station}`);
    expect(await stationInHand(player)).toBe(station);
  }
});

test('a browser without WebGL 2 is told so', async () => {
  const player = await game.newPlayer();
  await player.page.addInitScript(() => {
    const getContext: any = HTMLCanvasElement.prototype.getContext;
    (HTMLCanvasElement.prototype as any).getContext = function (kind: string, ...rest: any[]) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await player.page.goto(game.urlOf(''));
  expect(await player.page.getByRole('alert').textContent()).toMatch(
    /WebGL 2, which this browser does not offer/,
  );
});

test('a bad address is named, as text', async () => {
  const player = await game.newPlayer();
  await player.page.goto(game.urlOf('open=<b>bridge</b>'));
  expect(await player.page.getByRole('alert').textContent()).toMatch(
    /"open=<b>bridge<\/b>" is not known/,
  );
});

test('with storage denied, the game still opens', async () => {
  const player = await game.newPlayer();
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await player.open(game.urlOf('open=helm'));
  expect(await player.reading('keel-depth')).toBe('15');
});

test('the whole key card shows at 1280 × 720, down to its Close button', async () => {
  const player = await game.open('open=helm');
  await player.page.setViewportSize({ width: 1280, height: 720 });
  await player.press('key-card');
  const card = player.page.locator('dialog.key-card');
  expect(await card.evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
});

test('Esc steps back once at a time, menus shield the boat, and nothing quits without asking', async () => {
  const player = await game.open('open=fire-control');
  const { keyboard } = player.page;
  await player.press('tdc-more', 'wheel', 'back');
  expect(await stationInHand(player)).toBe('fire-control');

  // The salvo button lies under the key card, and F is the salvo's key.
  await player.press('key-card');
  expect(
    await player.page.locator('dialog div:has(> dt:text-is("Fire salvo")) kbd').textContent(),
  ).toBe('F');
  await player.click('salvo');
  await player.press('salvo', 'back');
  await player.frames(1000);
  expect([
    await sheetTitle(player),
    await player.reading('solution'),
    await player.reading('racks'),
  ]).toEqual([null, 'lit', '4']);

  await player.press('back');
  expect([await stationInHand(player), await sheetTitle(player)]).toEqual([null, null]);
  await player.press('back');
  expect(await sheetTitle(player)).toBe('Stand easy');
  for (const key of ['ArrowUp', 'Enter']) await keyboard.press(key);
  expect(await sheetTitle(player)).toBe('Turn for home?');
  for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
  await player.page.getByText('The boat is safely alongside.').waitFor();

  for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
  expect(await player.hud()).toMatch(/0 tons/);
  expect(await player.page.locator('.hud').count()).toBe(1);
});

test('no key stays held after the window loses focus, and the browser keeps only its own keys', async () => {
  const player = await game.open('open=fire-control');
  const { page } = player;
  await player.press('tdc-row-down', 'tdc-row-down', 'tdc-row-down', 'tdc-row-down');
  // The key reaches its stop within three seconds, so the page itself must watch for the moment.
  const watch = await page.evaluateHandle(() => ({
    blurred: (async () => {
      const shown = () => document.querySelector('[data-instrument="tdc-run-depth"]')!.textContent;
      while (parseInt(shown()!) < 20) await new Promise(requestAnimationFrame);
      window.dispatchEvent(new Event('blur'));
    })(),
  }));
  await page.keyboard.down('ArrowUp');
  await watch.evaluate(({ blurred }) => blurred);
  await player.frames(800);
  const stoppedAt = await player.reading('tdc-run-depth');
  await player.frames(1000);
  expect(await player.reading('tdc-run-depth')).toBe(stoppedAt);
  expect(parseInt(stoppedAt)).toBeGreaterThanOrEqual(20);
  expect(parseInt(stoppedAt)).toBeLessThan(300);
  await page.keyboard.up('ArrowUp');

  await page.evaluate(() => {
    const prevented: Record<string, boolean> = ((window as any).prevented = {});
    for (const type of ['keydown', 'contextmenu', 'wheel']) {
      window.addEventListener(
        type,
        (event: any) => (prevented[event.code ?? type] = event.defaultPrevented),
      );
    }
  });
  for (const key of ['Space', 'Control+KeyB', 'F12']) await page.keyboard.press(key);
  await page.mouse.move(320, 180);
  await page.mouse.wheel(0, 100);
  await page.mouse.click(320, 180, { button: 'right' });
  await page.waitForFunction(() =>
    ['wheel', 'contextmenu'].every((type) => type in (window as any).prevented),
  );
  expect(await page.evaluate(() => (window as any).prevented)).toMatchObject({
    Space: true,
    KeyB: false,
    F12: false,
    wheel: true,
    contextmenu: true,
  });
});

test('pointer lock: a wild movement is ignored, losing it pauses once, and a refusal is caught', async () => {
  const player = await game.open('open=room');
  const { page } = player;
  const flick = (movementX: number) =>
    page.evaluate(
      (by) => window.dispatchEvent(new MouseEvent('mousemove', { movementX: by })),
      movementX,
    );
  await page.mouse.click(320, 40);
  await untilLockIs(player, true);

  // From the conn, 65° to starboard is fire control; a further 180° would be the port side.
  for (const movementX of [250, 250, 1400]) await flick(movementX);
  await player.frames();
  await player.press('take-or-leave');
  expect(await stationInHand(player)).toBe('fire-control');
  await untilLockIs(player, false);
  await player.frames();
  expect([await isLocked(player), await sheetTitle(player)]).toEqual([false, null]);

  await player.press('take-or-leave');
  await untilLockIs(player, true);
  await page.evaluate(() => document.exitPointerLock());
  await page.getByText('Stand easy').waitFor();
  await page.evaluate(() => {
    Element.prototype.requestPointerLock = () =>
      Promise.reject(new DOMException('Too soon', 'SecurityError'));
  });
  await page.keyboard.press('Enter');
  await page.mouse.click(320, 40);
  await player.frames();
  expect([await isLocked(player), await sheetTitle(player)]).toEqual([false, null]);
});

test('a hidden tab pauses the patrol', async () => {
  const player = await game.open('open=helm');
  await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await sheetTitle(player)).toBe('Stand easy');
});

test('picking holds, and the picture stays sharp, after a resize to another shape', async () => {
  const player = await game.open('open=ballast');
  await player.page.setViewportSize({ width: 520, height: 500 });
  await player.page.waitForFunction(() => document.querySelector('canvas')!.width === 520);
  await player.frames();
  await player.click('scope-switch');
  expect(await player.reading('scope-up', /dark/)).toBe('dark');
  expect(await player.page.evaluate(() => document.querySelector('canvas')!.width)).toBe(520);
});
