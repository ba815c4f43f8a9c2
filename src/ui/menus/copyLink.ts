import type { Dialogs } from './dialogs';
import { postNotice } from './notice';
import { messagePage } from './plainPages';

/** `ending` follows the game's own address. Where the clipboard is refused, the link is shown instead. */
export async function copyLink(dialogs: Dialogs, ending: string, back: () => void): Promise<void> {
  const link = location.origin + location.pathname + ending;
  try {
    await navigator.clipboard.writeText(link);
    postNotice('The link is copied.');
  } catch {
    dialogs.show(messagePage('Copy this link', link, back));
  }
}
