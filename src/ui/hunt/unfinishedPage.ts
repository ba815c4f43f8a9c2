import { html } from 'lit-html';
import { readQuery } from '../huntQuery';
import { choiceList, type Page } from '../menus/dialogs';
import { dateText, smallButton } from '../menus/storedList';
import type { UnfinishedHunt } from '../storage/hunts';

function labelOf(link: string): string {
  try {
    const { seed, habit, turns } = readQuery(link);
    return `${habit ? 'Practice' : 'Hunt'} ${seed}, turn ${turns.length}`;
  } catch {
    return 'A hunt that cannot be read';
  }
}

export function unfinishedPage(
  hunts: readonly UnfinishedHunt[],
  actions: Record<'open' | 'discard', (link: string) => void>,
  back: () => void,
): Page {
  const rows = hunts.map(({ link, playedAtMs }) => {
    const note = playedAtMs === null ? undefined : dateText(playedAtMs);
    const choice = { label: labelOf(link), note, choose: () => actions.open(link) };
    return html`<li>
      ${choiceList([choice])}${smallButton('Delete', () => actions.discard(link))}
    </li>`;
  });
  const body = html`<ul class="entries">
      ${rows}
    </ul>
    ${choiceList([{ label: 'Back', choose: back }])}`;
  return { name: 'stored hunts', title: 'Unfinished hunts', body, back };
}
