import path from 'node:path';
import type { Page } from 'playwright-core';
import type { MeteredGame } from '../browser/meteredGame';

const SEED = 3;
const SETTLE_MS = 1000;

/** Has the adviser plan the turn, and waits for it to play. Returns whether the hunt goes on. */
export async function playAdvisedTurn(page: Page): Promise<boolean> {
  await page.keyboard.press('KeyA');
  await page.getByRole('button', { name: 'Take advice' }).waitFor();
  await page.keyboard.press('KeyA');
  const before = await page.locator('.pad').innerText();
  await page.keyboard.press('KeyE');
  await page.waitForFunction(
    (old) =>
      /Hour \d+/.exec(document.querySelector<HTMLElement>('.pad')?.innerText ?? '')?.[0] !== old ||
      document.querySelector('.verdict'),
    /Hour \d+/.exec(before)?.[0],
  );
  return (await page.locator('.verdict').count()) === 0;
}

export async function huntShots(
  { player, open, photograph }: MeteredGame,
  folder: string,
): Promise<void> {
  const { page } = player;
  await open(`open=hunt&seed=${SEED}`);
  await player.page.addStyleTag({ content: '.notices { display: none }' });
  for (let turn = 0; turn < 2; turn++) await playAdvisedTurn(page);
  await page.keyboard.press('Minus');
  // More of Iceland comes into view, and the gap's name moves off the compass rose.
  await page.mouse.move(600, 540);
  await page.mouse.down();
  await page.mouse.move(730, 510, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('Digit3');
  await page.mouse.move(660, 370);
  await player.frames(SETTLE_MS);
  await photograph(path.join(folder, 'hunt.jpg'));

  while (await playAdvisedTurn(page));
  await page.getByText('On the same seed').waitFor();
  await page.keyboard.press('KeyT');
  await player.frames(SETTLE_MS);
  await photograph(path.join(folder, 'hunt-review.jpg'));
}
