import type { Player } from '../../tools/browser/player';

export const isLocked = ({ page }: Player) =>
  page.evaluate(() => document.pointerLockElement !== null);

/** The browser takes and frees the mouse in its own time. */
export const untilLockIs = ({ page }: Player, isHeld: boolean) =>
  page.waitForFunction((wanted) => (document.pointerLockElement !== null) === wanted, isHeld);
