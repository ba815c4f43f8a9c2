import { useGame } from './game';

jest.setTimeout(300_000);
const game = useGame();

test('the top bar names the danger and the hull, and all of it fits a phone', async () => {
  const player = await game.open('open=helm');
  const { page } = player;
  expect(await player.hud()).toMatch(/Hull 100%/);
  await player.frames(500);
  await player.click('depth', [10, 130]);
  await player.hear(/off the scale/);
  await player.click('depth', [90, 90]);
  await player.hear(/past crush depth/);
  await page.locator('.hud .danger', { hasText: 'Ordered too deep' }).waitFor();

  for (const [width, height] of [
    [375, 667],
    [667, 375],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const boxes = await page
      .locator('.hud :is(button, .danger, output span):visible')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const overlaps = (a: DOMRect, b: DOMRect) =>
      a !== b &&
      a.left < b.right - 1 &&
      b.left < a.right - 1 &&
      a.top < b.bottom - 1 &&
      b.top < a.bottom - 1;
    expect(boxes.filter(({ left, right }) => left < 0 || right > width)).toEqual([]);
    expect(boxes.filter((box) => boxes.some((other) => overlaps(box, other)))).toEqual([]);
  }
});
