import { useGame } from './game';

jest.setTimeout(300_000);
const game = useGame();

test('the plot is worked by mouse and by keyboard, and the stadimeter by its sliders', async () => {
  const player = await game.open('open=plot');
  const { page } = player;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await player.frames(500);
  await player.click('plot-pad');
  await button('S1').click({ force: true });

  // Were these taken for orders, F would fire and the digits would change station.
  await page.getByLabel('Her name').pressSequentially('<i>f12</i>');
  await page.keyboard.press('Enter');
  await player.reading('chosen', /S1 <i>f12<\/i>: bearing/);

  await button('Dividers').click({ force: true });
  await player.click('chart', [0, 0]);
  await player.click('chart', [200, 0]);
  await player.reading('chart', /Dividers: 090°, 6,[2-4]\d0 yd/);

  await button('Waypoint').press('Enter');
  for (const typed of ['45', '2000']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(typed);
  }
  await page.keyboard.press('Enter');
  await player.hear(/Waypoint 1: 045 for 2,000 yards/);
  await page.keyboard.press('Escape');
  expect(await page.getByRole('log').textContent()).not.toMatch(/fired|tube/i);

  await player.press('go-periscope');
  await page.keyboard.press('KeyT');
  await page.getByRole('slider', { name: 'Angle on the bow' }).fill('-40');
  await page.getByRole('button', { name: /Call port 40/ }).waitFor();
});
