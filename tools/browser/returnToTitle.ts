import type { Player } from './player';

const WAYS_OUT = /^(Back to the title|Save and leave|Leave)$/;
const PATIENCE_MS = 60_000;

/** Backs out of whatever is on the screen, as a player would. Throws if he would be stuck. */
export async function returnToTitle(player: Player): Promise<void> {
  const { page } = player;
  const sheet = page.locator('dialog[open]');
  const wayOut = sheet.locator('button .label', { hasText: WAYS_OUT }).first();
  const deadlineMs = Date.now() + PATIENCE_MS;
  while (!(await page.locator('dialog[open].title.ready').count())) {
    const words = (await page.locator('dialog[open], main, .hud').allInnerTexts()).join(' ');
    if (Date.now() > deadlineMs || (await page.locator('dialog[open].trouble').count()))
      throw new Error(`There is no way back to the title from: ${words}`);
    // A real Esc would end the pointer lock, but one that a script sends reaches only the page.
    await page.evaluate(() => document.exitPointerLock());
    // The sheet may change under the hand, and the next round deals with the new one.
    if (await wayOut.count()) await wayOut.click({ force: true, timeout: 2000 }).catch(() => null);
    else await page.keyboard.press('Escape');
    await player.frames(100);
  }
}
