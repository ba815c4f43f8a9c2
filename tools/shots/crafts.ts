import { join } from 'node:path';
import type { PlateMm } from '../../src/stations/panel';
import type { MeteredGame } from '../browser/meteredGame';
import type { Player } from '../browser/player';
import { findShip } from '../periscope/attack';

const press = (player: Player, label: string): Promise<void> =>
  player.clickButton(`.pad button:text-is("${label}")`);

async function draw(player: Player, tool: string, ...pointsMm: PlateMm[]): Promise<void> {
  await press(player, tool);
  for (const atMm of pointsMm) await player.click('chart', atMm);
  await player.frames(600);
}

async function splitImage(game: MeteredGame, file: string): Promise<void> {
  const { player } = game;
  await findShip(player);
  await player.press('scope-to-sonar', 'scope-power');
  await player.page.keyboard.press('KeyT');
  for (;;) {
    const picture = await player.reading('split-picture', /stands/);
    if (picture.includes('stands on')) break;
    for (let step = picture.includes('well') ? 8 : 1; step > 0; step--)
      await player.page.keyboard.press(picture.includes('above') ? 'KeyS' : 'KeyW');
    await player.frames(400);
  }
  await player.press('scope-to-sonar');
  await player.page.getByRole('slider', { name: 'Angle on the bow' }).fill('100');
  await player.frames(400);
  await game.photograph(file);
}

async function plot(game: MeteredGame, file: string): Promise<void> {
  const { player } = game;
  await player.press('scope', 'engine-up');
  await player.takeStation('plot', 'key');
  await player.press('chart-in');
  await player.click('plot-pad');
  await draw(player, 'Waypoint', [60, -30], [-10, -90], [-150, -110]);
  await player.hurry(player.hear(/Waypoint, sir/), 'key');
  await player.hurry(player.frames(2000), 'key');
  await draw(player, 'Dividers', [170, 120], [400, 20]);
  await draw(player, 'Range ring', [0, -50], [0, 140]);
  await draw(player, 'Mark', [-230, 170]);
  await player.clickButton('.chips button');
  await player.page.getByLabel('Her name').fill('Leader');
  await press(player, 'Name');
  await player.page.mouse.move(1, 1);
  await player.frames(1500);
  await game.photograph(file);
}

export async function craftShots(game: MeteredGame, folder: string): Promise<void> {
  await game.open('open=periscope&seed=1&hour=10&weather=calm');
  await splitImage(game, join(folder, 'periscope-split.jpg'));
  await plot(game, join(folder, 'plot-tools.jpg'));
}
