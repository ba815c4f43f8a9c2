import { join } from 'node:path';
import { STATION_IDS } from '../../src/core/stationIds';
import { VIEWPOINTS } from '../../src/procedural/room/layout';
import type { MeteredGame } from '../browser/meteredGame';
import type { Player } from '../browser/player';
import { findShip, markByPeriscope, solveAndFire } from '../periscope/attack';

async function hideHud({ player }: MeteredGame): Promise<void> {
  await player.page.addStyleTag({ content: '.hud, .aims, .paused { display: none }' });
}

/** Once he has done pointing at his contacts, an order turns him to face the captain. */
async function speakToSonarman(player: Player): Promise<void> {
  await player.frames(9000);
  await player.press('waterfall-frame');
}

async function viewpoints(game: MeteredGame, folder: string): Promise<void> {
  for (const view of Object.keys(VIEWPOINTS)) {
    await game.open(`open=room&seed=1&view=${view}`);
    await hideHud(game);
    // With the pointer in a corner, no station's hint hangs over the picture.
    await game.player.page.mouse.move(1, 1);
    await game.player.hear(/New contact/);
    if (view === 'crewman') await speakToSonarman(game.player);
    await game.player.frames(1500);
    await game.photograph(join(folder, `room-${view}.jpg`));
  }
}

/** A boat that pings and races at an escort is soon depth-charged. */
async function underAttack(game: MeteredGame, folder: string): Promise<void> {
  const { player } = game;
  await game.open('open=room&seed=1&scenario=endless&difficulty=commander');
  await player.orderByWheel('ping');
  await player.press('engine-up', 'deeper', 'deeper', 'deeper', 'deeper');
  await player.hurry(player.hear(/Splashes/), 'key');
  await hideHud(game);
  await player.page.mouse.move(1, 1);
  await player.frames(1000);
  await game.photograph(join(folder, 'room-under-attack.jpg'));
}

export async function roomShots(game: MeteredGame, folder: string): Promise<void> {
  await viewpoints(game, folder);
  await underAttack(game, folder);
}

/** Every station in the middle of an attack, with a solution on the plot and two fish running. */
export async function stationShots(game: MeteredGame, folder: string): Promise<void> {
  const { player } = game;
  await game.open('open=periscope&seed=1');
  await findShip(player);
  await markByPeriscope(player);
  await solveAndFire(player);
  await player.hurry(player.frames(2500), 'key', 8);
  await player.page.mouse.move(1, 1);
  for (const station of STATION_IDS) {
    await player.takeStation(station, 'key');
    await game.photograph(join(folder, `station-${station}.jpg`));
  }
}
