import { join } from 'node:path';
import type { MeteredGame } from '../browser/meteredGame';

/** Each of the analyser's pages, once the sonarman has named the locked ship. */
export async function sonarShots(game: MeteredGame, folder: string): Promise<void> {
  const { player } = game;
  async function photograph(page: string): Promise<void> {
    await player.frames(700);
    await game.photograph(join(folder, `sonar-${page}.jpg`));
  }
  await game.open('open=sonar&seed=1');
  await player.page.mouse.move(1, 1);
  await player.hear(/New contact/);
  await player.press('contact-right', 'sonar-page', 'sonar-page');
  await player.hurry(player.reading('profiler', /class, \d/), 'key', 16);
  // Our own change of course and speed bends her lines.
  await player.press(...Array<string>(4).fill('course-right'), 'engine-up');
  await player.hurry(player.hud(/^\s*0(39|40)° +[78] kt/), 'key', 8);
  await player.press('cursor-next', 'cursor-next');
  await photograph('narrowband');
  await player.press('sonar-page');
  await player.reading('waterfall', /^Turn count/);
  await player.press('cursor-next', 'waterfall-speed');
  await photograph('turns');
  await player.press('sonar-page');
  await photograph('book');
}
