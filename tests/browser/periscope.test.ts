import { createCanvas, loadImage } from '@napi-rs/canvas';
import { setDrawing } from '../../tools/browser/frameMeter';
import type { Player } from '../../tools/browser/player';
import { findShip, markByPeriscope, solveAndFire } from '../../tools/periscope/attack';
import { useGame } from './game';

jest.setTimeout(400_000);
const game = useGame();

/** The mean colour of a patch of the screen, placed in shares of it. */
async function colourAt(player: Player, across: number, down: number) {
  await setDrawing(player.page, true);
  await player.frames();
  const picture = await loadImage(await player.page.screenshot());
  await setDrawing(player.page, false);
  const canvas = createCanvas(1, 1).getContext('2d');
  canvas.drawImage(picture, across * picture.width, down * picture.height, 16, 16, 0, 0, 1, 1);
  const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
  return { red, green, blue };
}

test('a stadimeter mark lands in the TDC and the TMA plot, and an attack with no ping sinks a ship', async () => {
  const player = await game.open('open=periscope');
  await player.takeStation('fire-control', 'key');
  expect(await player.reading('tma-plot')).toBe('no bearings');
  await findShip(player);
  const { bearingDeg, rangeYd } = await markByPeriscope(player);

  await player.takeStation('fire-control', 'key');
  const setYd = parseFloat((await player.reading('tdc-range')).replace(',', ''));
  expect(Math.abs(setYd - rangeYd)).toBeLessThan(60);
  expect(Math.abs(parseFloat(await player.reading('tdc-bearing')) - bearingDeg)).toBeLessThan(4);
  expect(await player.reading('tma-plot')).toMatch(/^\d+ bearings/);

  await solveAndFire(player);
  await player.hurry(player.hear(/is sunk, [\d,]+ tons/), 'key');
  await player.takeStation('sonar', 'key');
  expect(await player.reading('sonar-log')).not.toMatch(/echo/i);
});

test('a drag in the eyepiece does not work the panel that the captain has just left', async () => {
  const player = await game.open('open=fire-control');
  await player.frames(500);
  const speed = await player.reading('tdc-speed');
  await player.press('go-periscope');
  await player.frames();
  await player.drag('tdc-speed-crank', [130, 0]);
  await player.takeStation('fire-control', 'key');
  expect(await player.reading('tdc-speed')).toBe(speed);
});

test('the eyepiece shows sky over sea, goes dark when the scope is lowered, and gives the room back', async () => {
  const player = await game.open('open=periscope&hour=12&weather=calm');
  const [sky, sea] = [await colourAt(player, 0.6, 0.3), await colourAt(player, 0.6, 0.75)];
  expect(sky.blue).toBeGreaterThan(170);
  expect(sea.blue).toBeGreaterThan(sea.red + 20);
  expect(sea.red).toBeLessThan(sky.red - 30);

  await player.press('scope');
  await player.frames(600);
  expect((await colourAt(player, 0.6, 0.75)).blue).toBeLessThan(15);

  await player.press('go-periscope');
  await player.frames(600);
  expect((await colourAt(player, 0.6, 0.3)).green).toBeGreaterThan(15);
});
