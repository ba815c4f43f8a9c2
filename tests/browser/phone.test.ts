import type { Page } from 'playwright-core';
import { useGame } from './game';
import { sheet } from './sheets';

jest.setTimeout(300_000);
const game = useGame();

async function openOnPhone(query: string) {
  const player = await game.newPlayer();
  await player.page.setViewportSize({ width: 375, height: 667 });
  await player.open(game.urlOf(query));
  return player;
}

/** The buttons that are off screen or covered, even once their list is scrolled down to them. */
function buttonsOutOfReach(page: Page, within: string) {
  return page.locator(`${within} button:visible`).evaluateAll((buttons) => {
    if (buttons.length === 0) throw new Error('There are no buttons.');
    const isOutOfReach = (button: Element) => {
      const { left, right } = button.getBoundingClientRect();
      if (left < 0 || right > innerWidth) return true;
      button.scrollIntoView({ block: 'center' });
      const { top, bottom } = button.getBoundingClientRect();
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return document.body.scrollTop > 0 || !button.contains(onTop);
    };
    return buttons.filter(isOutOfReach).map(({ textContent }) => textContent?.trim());
  });
}

/** The sliders whose words spill out of their own row, or into the slider. */
function overprintedSliders(page: Page) {
  return page.locator('.field:has([type=range])').evaluateAll((fields) => {
    if (fields.length === 0) throw new Error('There are no sliders.');
    const isOverprinted = (field: Element) => {
      const row = field.getBoundingClientRect();
      const slider = field.querySelector('input')!.getBoundingClientRect();
      return [...field.querySelectorAll('span, b')].some((words) => {
        const ink = new Range();
        ink.selectNodeContents(words);
        const { top, bottom, left, right } = ink.getBoundingClientRect();
        return top < row.top || bottom > row.bottom || (left < slider.right && right > slider.left);
      });
    };
    return fields.filter(isOverprinted).map(({ textContent }) => textContent?.trim());
  });
}

test('on a phone held upright, every button is in reach and no slider is overprinted', async () => {
  const player = await openOnPhone('');
  const { page } = player;
  expect(await buttonsOutOfReach(page, 'dialog')).toEqual([]);

  for (const [title, waysIn, waysOut] of [
    ['Settings', ['Settings'], ['Done']],
    ['Quick battle', ['Scenarios', 'Quick battle'], ['Back', 'Back']],
  ] as const) {
    for (const label of waysIn) await player.choose(label);
    await sheet(player, title);
    expect(await overprintedSliders(page)).toEqual([]);
    expect(await buttonsOutOfReach(page, 'dialog')).toEqual([]);
    for (const label of waysOut) await player.choose(label);
  }

  for (const label of ['The Hunt', 'New hunt', 'To the chart']) await player.choose(label);
  await page.getByRole('button', { name: 'End turn' }).waitFor();
  const endTurn = (await page.getByRole('button', { name: 'End turn' }).boundingBox())!;
  expect(endTurn.y + endTurn.height).toBeLessThanOrEqual(667);
  expect(await buttonsOutOfReach(page, '.hunt')).toEqual([]);

  await player.open(game.urlOf('open=replay'));
  expect(await buttonsOutOfReach(page, '.table')).toEqual([]);
});
