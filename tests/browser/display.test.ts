import { readFileSync } from 'node:fs';
import { scenarioHash } from '../../src/ui/modes/scenarioLink';
import { BUILT_IN } from '../../src/game';
import type { Player } from '../../tools/browser/player';
import { useGame } from './game';
import { sheet, timeOnPatrol } from './sheets';
import { untilSavedSince } from './stored';

jest.setTimeout(300_000);
const game = useGame();

const loseContext = ({ page }: Player) =>
  page.evaluate(() => {
    const canvas: any = document.querySelector('canvas');
    canvas.give('webgl2').getExtension('WEBGL_lose_context').loseContext();
  });

const refuseContexts = ({ page }: Player, isRefused: boolean) =>
  page.evaluate((refuses) => {
    const prototype: any = HTMLCanvasElement.prototype;
    prototype.give ??= prototype.getContext;
    prototype.getContext = function (kind: string, ...rest: unknown[]) {
      return refuses && kind === 'webgl2' ? null : this.give(kind, ...rest);
    };
  }, isRefused);

async function breakDrawing(player: Player) {
  await player.page.evaluate(() => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new Error('A gremlin');
    };
  });
  await sheet(player, 'Something has broken');
  return player.page.locator('dialog.trouble .typed').textContent();
}

test('a patrol outlives a lost context, a refusal of a new one, and a loss while that loads', async () => {
  const player = await game.open('open=helm');
  const { page } = player;
  await player.press('deeper');
  // She takes some seconds to sink a metre, so by then there is time on the clock to lose.
  await player.hud(/ (1[6-9]|2\d) m/);
  await refuseContexts(player, true);
  await loseContext(player);
  await sheet(player, 'The picture is lost');
  await refuseContexts(player, false);
  await page.locator('canvas').waitFor({ state: 'attached' });
  await loseContext(player);

  expect(await timeOnPatrol(player)).not.toBe('00:00');
  await player.choose('Carry on');
  await player.takeStation('helm', 'key');
  expect(await player.reading('ordered-depth')).toMatch(/25/);
  await player.click('hold-depth');
  expect(Number(await player.reading('ordered-depth', /^(1\d|2[0-5])/))).toBeGreaterThanOrEqual(16);
  expect(await page.locator('canvas').count()).toBe(1);
});

test("a stranger's errors do not stop the game; its own do, with a report", async () => {
  const openedAtMs = Date.now();
  const player = await game.open('open=helm');
  const { page } = player;
  await page.evaluate(() => {
    const reason = Object.assign(new Error('Foreign'), {
      stack: 'at chrome-extension://a/main.js:1:1',
    });
    window.dispatchEvent(
      new PromiseRejectionEvent('unhandledrejection', { promise: Promise.resolve(), reason }),
    );
    window.dispatchEvent(new ErrorEvent('error', { error: reason, filename: location.href }));
  });
  await player.press('deeper');
  await player.reading('ordered-depth', /25/);

  await untilSavedSince(player, openedAtMs);
  expect(await breakDrawing(player)).toMatch(/A gremlin\.\s+Your last autosave/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.choose('Save the report'),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    version: '0.1.0',
    seed: 1,
    stack: expect.stringContaining('A gremlin'),
  });
});

test('an error promises no autosave where there is none', async () => {
  expect(await breakDrawing(await game.open(''))).toMatch('What you have stored is untouched');
  const player = await game.newPlayer();
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await player.open(game.urlOf('open=helm'));
  expect(await breakDrawing(player)).toMatch('This patrol had not been saved');
});

test('a mistyped address leads to the title, where Graphics changes while the room still loads', async () => {
  const player = await game.newPlayer();
  const { page } = player;
  await page.goto(game.urlOf('open=sonra'));
  for (const label of ['To the title', 'Settings']) await player.choose(label);
  await page.getByLabel('Graphics').selectOption('low');
  await page.evaluate(() => {
    document.querySelector('canvas')!.id = 'old';
    delete document.body.dataset.ready;
  });
  await player.choose('Done');
  await page.locator('#old').waitFor({ state: 'detached' });
  await page.locator('body[data-ready]').waitFor({ state: 'attached' });
  await player.choose('Scenarios');
  await sheet(player, 'Scenarios');

  // In a tab that is already open, a scenario's link changes only the hash.
  await page.goto((await player.link()) + (await scenarioHash(BUILT_IN.duel)));
  await sheet(player, BUILT_IN.duel.title);
  await player.choose('Sail');
  await player.hud();
  expect(await player.link()).not.toContain('#');
});
