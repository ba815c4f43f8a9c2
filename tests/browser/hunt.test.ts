import type { Page } from 'playwright-core';
import { writeLink } from '../../src/hunt/link';
import type { Player } from '../../tools/browser/player';
import { playAdvisedTurn } from '../../tools/shots/hunt';
import { expectAccessible } from './accessibility';
import { useGame } from './game';

jest.setTimeout(400_000);
const game = useGame();

const choose = (player: Player, label: string) =>
  player.clickButton(`button:has-text("${label}"):visible >> nth=-1`);
const movesOf = async (player: Player) =>
  new URL(await player.link()).searchParams.get('moves')?.split('.')[1] ?? '';

/** Found and measured in one step, since the next frame may give a label's element to another. */
async function middleOf(page: Page, label: string | RegExp) {
  const middle = await page.waitForFunction((pattern) => {
    const spans = [...document.querySelectorAll('.lettering span')];
    const box = spans.find((span) => span.textContent?.match(pattern))?.getBoundingClientRect();
    return box && ([box.x + box.width / 2, box.y + box.height / 2] as const);
  }, label);
  return (await middle.jsonValue())!;
}

async function reviewOf(page: Page) {
  await page.getByText('On the same seed').waitFor();
  return [
    await page.locator('.pad').innerText(),
    await page.locator('.pad svg').getAttribute('aria-label'),
  ];
}

test('a hunt is played by mouse, touch and keys to its review, and its link gives the same hunt', async () => {
  const player = await game.open('open=hunt');
  const { page } = player;
  await choose(player, 'Buoy line');
  await page.mouse.click(...(await middleOf(page, 'Iceland–Faroes')));
  expect(await movesOf(player)).toMatch(/^L-8\d_-2\d_4$/);
  await page.keyboard.press('Backspace');
  await page.mouse.click(...(await middleOf(page, /^Iceland$/)));
  await page.locator('.complaint', { hasText: 'That is on land.' }).waitFor();
  expect(await movesOf(player)).toBe('');

  const touch = await page.context().newCDPSession(page);
  const [x, y] = await middleOf(page, 'Datum');
  for (const placed of [/^$/, /^L\d+_\d+_4$/]) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.locator('.slip', { hasText: 'chance of contact' }).waitFor();
    expect(await movesOf(player)).toMatch(placed);
  }
  for (const key of ['ArrowDown', 'Shift+KeyR', 'Enter', 'KeyE']) await page.keyboard.press(key);
  await page.getByText('Turn 2 of 12').waitFor();
  expect(await movesOf(player)).toMatch(/^L(\d+)_\d+_4L\1_\d+_3E$/);
  await expectAccessible(player, '.hunt');

  while (await playAdvisedTurn(page));
  const [review, link] = [await reviewOf(page), await player.link()];
  await expectAccessible(player, '.hunt');
  await page.getByLabel('Hour', { exact: true }).fill('1');
  await page.locator('.timeline b', { hasText: /Hour 1$/ }).waitFor();
  await page.close();

  const other = await game.newPlayer();
  await other.open(link);
  expect(await reviewOf(other.page)).toEqual(review);
  expect(await other.link()).toBe(link);
});

test('a bad link gets its reason; the menu leads through the guide to Practice; leaving clears up', async () => {
  const player = await game.newPlayer();
  const { page } = player;
  const onLand = writeLink({
    seed: 1,
    habit: null,
    turns: [[{ kind: 'box', xNm: -190, yNm: 105, axis: 0 }]],
  });
  for (const [moves, reason] of [
    [onLand.moves!.slice(0, -1), 'cut short or altered'],
    ['E'.repeat(5000), 'too long'],
    [onLand.moves, 'That is on land'],
  ]) {
    await page.goto(game.urlOf(`open=hunt&moves=${moves}`));
    expect(await page.locator('dialog [role=alert]').textContent()).toMatch(reason!);
  }
  await page.keyboard.press('Escape');
  await expectAccessible(player);
  await choose(player, 'Method');
  await expectAccessible(player);
  expect(await page.locator('.rates').innerText()).toMatch(/planner[^]*\d%\s\(/);
  await page.keyboard.press('Escape');
  await choose(player, 'Practice');
  await expectAccessible(player);
  await choose(player, 'Loiter');
  await page.getByText('What effort buys').waitFor();
  await expectAccessible(player);
  await choose(player, 'To the chart');
  expect(await page.locator('.pad').innerText()).toMatch(/Loiter\s+100%/);
  expect(await player.link()).toMatch(/open=hunt&seed=\d+&v=1&habit=loiter/);

  const link = await player.link();
  await page.keyboard.press('Escape');
  await choose(player, 'Back to the title');
  await page.locator('dialog.title').waitFor();
  expect(await page.locator('.hunt').count()).toBe(0);
  expect(await player.link()).not.toMatch('hunt');
  while (page.workers().length > 0) await player.frames();
  await choose(player, 'The Hunt');
  await choose(player, 'Carry on');
  await page.locator('.pad').waitFor();
  expect(await player.link()).toBe(link);
});
