import { useGame } from './game';

jest.setTimeout(300_000);
const game = useGame();

test('the water page is worked by key and by mouse, and read aloud', async () => {
  const player = await game.open('open=sonar&scenario=endless');
  await player.frames(500);
  await player.press('sonar-page');
  await player.reading('waterfall', /An escort pings us.*only by the almanac/);
  await player.click('probe');
  await player.reading('waterfall', /our own trace/);
  expect(await player.reading('probes-left')).toBe('2');
  await player.click('waterfall', [320, -192]);
  await player.reading('waterfall', /We hear a merchant/);
  await player.orderByWheel('under-layer');
  await player.hear(/Hide at \d+ metres/);
  await player.click('sonar-page');
  await player.reading('waterfall', /^Narrowband/);
});
