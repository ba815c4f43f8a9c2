import type { Player } from '../../tools/browser/player';

export const sheet = (player: Player, title: string) =>
  player.page.getByRole('heading', { name: title, level: 1 }).waitFor();

export async function openFile(player: Player, label: string, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.choose(label),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}

export const timeOnPatrol = (player: Player) =>
  player.page.locator('dialog.pause dt:text-is("Time on patrol") + dd').textContent();
