import { hashKey } from '../../src/core/random';
import { STATION_IDS } from '../../src/core/stationIds';
import { nextFrames } from '../../tools/browser/frameMeter';
import type { Player } from '../../tools/browser/player';
import { returnToTitle } from '../../tools/browser/returnToTitle';
import { useGame } from '../browser/game';
import { rampage } from './monkey';
import { LENGTHENING, SEED } from './mutate';

jest.setTimeout(400_000 * LENGTHENING);
const game = useGame();
const EVENTS = 25;

const SCENES: Record<string, (player: Player) => Promise<unknown>> = {
  title: async () => undefined,
  settings: (player) => player.choose('Settings'),
  training: async (player) => {
    await player.choose('Training');
    await player.choose('First watch');
  },
  replay: async (player) => {
    await player.choose('Replays');
    await player.choose('Watch a demonstration');
    await player.page.locator('main.table').waitFor({ state: 'attached' });
  },
  hunt: async (player) => {
    await player.choose('The Hunt');
    await player.choose('New hunt');
    await player.page.locator('main.hunt').waitFor({ state: 'attached' });
    if (await player.page.locator('dialog[open]').count())
      await player.page.keyboard.press('Escape');
  },
  models: async (player) => {
    await player.choose('Models');
    await player.page.locator('dialog.gallery').waitFor();
  },
};

/** Sails the first attack, unless the last rampage has left a patrol in hand. */
async function takePost(player: Player, post: string) {
  const { page } = player;
  if ((await page.locator('dialog[open]').count()) || !(await page.locator('.hud').count())) {
    await returnToTitle(player);
    for (const label of ['Scenarios', 'First attack', 'Sail']) await player.choose(label);
  }
  if (post !== 'room') await player.press(`go-${post}`);
}

test('random input in every scene breaks nothing, and always leaves a way back to the title', async () => {
  const player = await game.newPlayer();
  const { page } = player;
  page.on('filechooser', () => undefined);
  await player.open(game.urlOf(''));

  let bursts = 0;
  const burst = () => rampage(page, hashKey(SEED, bursts++), EVENTS);
  for (let lap = 0; lap < LENGTHENING; lap++) {
    for (const post of ['room', ...STATION_IDS, 'periscope']) {
      await takePost(player, post);
      await burst();
    }
    for (const enter of Object.values(SCENES)) {
      await returnToTitle(player);
      await enter(player);
      await burst();
      await burst();
    }
    await returnToTitle(player);
  }
  expect(await nextFrames(page, 2)).not.toEqual([]);
  expect(await page.locator('canvas.view').count()).toBe(1);
  expect(await page.locator('main.table, main.hunt, .hud').count()).toBe(0);
});

test('with a database that never answers, the game starts, and says what it cannot keep', async () => {
  const player = await game.newPlayer();
  await player.page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      const request = open.call(this, name, version);
      for (const event of name === 'flaming-datum' ? ['upgradeneeded', 'success'] : [])
        request.addEventListener(event, (answer) => answer.stopImmediatePropagation());
      return request;
    };
  });
  await player.page.goto(game.urlOf(''));
  await player.page.locator('.notice', { hasText: 'storage is not answering' }).first().waitFor();
  await player.choose('Training');
  await player.page.getByRole('heading', { name: 'Training' }).waitFor();
});
