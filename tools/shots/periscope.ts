import { join } from 'node:path';
import { turnDeg } from '../../src/core/angles';
import { fieldDeg } from '../../src/scenes/periscope/field';
import type { MeteredGame } from '../browser/meteredGame';
import type { Player } from '../browser/player';
import { findShip, markByPeriscope, solveAndFire } from '../periscope/attack';

const DRAG_STEP_DEG = 3;
const STRETCH_S = 0.5;

/** Drags the picture, as a player would, to train the scope to the right. */
async function swing({ page }: Player, byDeg: number, highPower: boolean): Promise<void> {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const drags = Math.ceil(Math.abs(byDeg) / (highPower ? DRAG_STEP_DEG : 4 * DRAG_STEP_DEG));
  for (let drag = 0; drag < drags; drag++) {
    await page.mouse.move(width / 2, height / 2);
    await page.mouse.down();
    await page.mouse.move(width / 2 - (height * byDeg) / drags / fieldDeg(highPower), height / 2);
    await page.mouse.up();
  }
}

/** Lets about so much of the patrol's time go by. */
async function pass(player: Player, timeS: number, pace: number): Promise<void> {
  // In short stretches, since the game does not make up a long stall, as after a photograph.
  async function wait(): Promise<void> {
    for (let leftS = timeS / pace; leftS > 0; leftS -= STRETCH_S)
      await player.frames(1000 * STRETCH_S);
  }
  await player.hurry(wait(), 'key', pace);
}

/** Software rendering takes seconds, so the patrol is held still meanwhile. */
async function hold(game: MeteredGame, file: string): Promise<void> {
  await game.player.press('pause');
  await game.player.frames(300);
  await game.player.page.addStyleTag({ content: '.paused { display: none }' });
  await game.photograph(file);
  await game.player.press('pause');
}

async function calmDawn(game: MeteredGame, file: string): Promise<void> {
  await game.open('open=periscope&seed=1&hour=6.1&weather=calm');
  await game.player.press('engine-up');
  await pass(game.player, 380, 32);
  await swing(game.player, 77, false);
  await game.player.frames(500);
  await hold(game, file);
}

async function gale(game: MeteredGame, file: string): Promise<void> {
  const { player } = game;
  await game.open('open=periscope&seed=1&hour=13&weather=gale');
  await pass(player, 215, 32);
  await player.press('shallower');
  await player.hud(/ 14 m/);
  await hold(game, file);
}

/** Leaves the scope on the target, just as the explosion is reported. */
async function torpedo({ player }: MeteredGame, pace: number): Promise<void> {
  await findShip(player);
  await markByPeriscope(player);
  await solveAndFire(player);
  await player.hurry(player.hear(/Explosion/), 'key', pace);
  await player.press('scope-to-sonar');
}

async function night(game: MeteredGame, file: string): Promise<void> {
  await game.open('open=periscope&seed=1&hour=23&weather=calm');
  await torpedo(game, 16);
  await pass(game.player, 28, 8);
  await hold(game, file);
}

async function calledBearingDeg(player: Player, call: RegExp): Promise<number> {
  return Number(call.exec(await player.hear(call))?.[1]);
}

/** Sonar's dial stays where he lost her, and he calls her bearing again as she breaks up. */
async function trainOnWreck(player: Player): Promise<void> {
  const dialDeg = await calledBearingDeg(player, /Lost S\d, last bearing (\d+)/);
  const wreckDeg = await calledBearingDeg(player, /Breaking-up noises, bearing (\d+)/);
  await player.press('scope-to-sonar');
  await player.frames(300);
  await swing(player, turnDeg(dialDeg, wreckDeg), true);
}

async function hitAndSinking(
  game: MeteredGame,
  hitFile: string,
  sinkingFile: string,
): Promise<void> {
  const { player } = game;
  await game.open('open=periscope&seed=1&hour=9');
  await player.press('scope-power');
  await torpedo(game, 4);
  await player.frames(110);
  await hold(game, hitFile);
  await pass(player, 58, 8);
  await trainOnWreck(player);
  await player.frames(300);
  await hold(game, sinkingFile);
}

export async function periscopeShots(game: MeteredGame, folder: string): Promise<void> {
  const file = (name: string): string => join(folder, `periscope-${name}.jpg`);
  await calmDawn(game, file('dawn'));
  await gale(game, file('gale'));
  await night(game, file('night'));
  await hitAndSinking(game, file('hit'), file('sinking'));
}
