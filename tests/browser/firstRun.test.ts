import { MODELS } from '../../src/procedural/catalogue';
import type { Player } from '../../tools/browser/player';
import { useGame } from './game';

jest.setTimeout(300_000);
const game = useGame({ isWarm: false });

/** Opens a scene, and names the models that workers were asked for on the way. */
async function modelsGenerated(player: Player, scene: string) {
  await player.page.addInitScript(() => {
    const asked: unknown[] = ((window as any).asked = []);
    const post: any = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...given: unknown[]) {
      asked.push(given[0]);
      post.apply(this, given);
    };
  });
  await player.open(game.urlOf(`open=${scene}`));
  const asked: string[] = await player.page.evaluate(() => (window as any).asked);
  await player.page.close();
  return asked.filter((name) => name in MODELS);
}

/** A player whose browser changes each pixel that is read from a canvas, to foil fingerprinting. */
async function playerWithNoise(levels: number) {
  const player = await game.newPlayer();
  await player.page.addInitScript((mask) => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const read: any = prototype.getImageData;
    prototype.getImageData = function (...given: unknown[]) {
      const image = read.apply(this, given);
      for (let red = 0; red < image.data.length; red += 4) image.data[red] ^= mask;
      return image;
    };
  }, levels);
  return player;
}

test('the first run shows progress and caches the models; the second generates nothing', async () => {
  const first = await game.newPlayer();
  // The bar is watched from within, since on a quick machine it could come and go between looks.
  const shares: number[] = [];
  await first.page.exposeFunction('noteShare', (share: number) => shares.push(share));
  await first.page.addInitScript(() => {
    const note = () => (window as any).noteShare(document.querySelector('progress')?.value ?? 0);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['value'] });
  });
  // The periscope is ready only once the room's models and its own have all been stored.
  expect(await modelsGenerated(first, 'periscope')).toContain('control-room');
  expect(Math.max(...shares)).toBeGreaterThan(0.1);
  expect(await modelsGenerated(await game.newPlayer(), 'periscope')).toEqual([]);
});

test('a model is not kept if the browser scrambles canvas reads, but is if the noise is too faint to see', async () => {
  expect(await modelsGenerated(await playerWithNoise(64), 'hunt')).toContain('plotting-table');
  expect(await modelsGenerated(await playerWithNoise(1), 'hunt')).toContain('plotting-table');
  expect(await modelsGenerated(await game.newPlayer(), 'hunt')).not.toContain('plotting-table');
});
