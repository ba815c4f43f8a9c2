import { MODELS } from '../../src/procedural/catalogue';
import type { Player } from '../../tools/browser/player';
import { useGame } from './game';

jest.setTimeout(300_000);
const game = useGame({ isWarm: false });

test('the first run shows progress and caches the models; the second generates nothing', async () => {
  const modelsGenerated = async (watch: (player: Player) => Promise<void>) => {
    const player = await game.newPlayer();
    await player.page.addInitScript(() => {
      const asked: unknown[] = ((window as any).asked = []);
      const post: any = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...given: unknown[]) {
        asked.push(given[0]);
        post.apply(this, given);
      };
    });
    // The periscope is ready only once the room's models and its own have all been stored.
    await Promise.all([player.open(game.urlOf('open=periscope')), watch(player)]);
    const asked: string[] = await player.page.evaluate(() => (window as any).asked);
    await player.page.close();
    return asked.filter((name) => name in MODELS);
  };
  const partWay = async ({ page }: Player) => {
    await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 0) > 0.1);
  };
  expect(await modelsGenerated(partWay)).toContain('control-room');
  expect(await modelsGenerated(async () => undefined)).toEqual([]);
});
