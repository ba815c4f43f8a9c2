import { html } from 'lit-html';
import { chooseFile } from '../menus/fields';
import { choiceList, type Choice, type Page } from '../menus/dialogs';
import { smallButton, storedList } from '../menus/storedList';
import { NOTHING_LISTED, type Listing } from '../storage/records';
import { UNPINNED_KEPT } from '../storage/replays';
import type { Shelved } from '../storage/stores';

type Entry = Listing<Shelved>['entries'][number];

export interface ShelfActions {
  open(file: Blob, name: string): void;
  pin(entry: Entry): void;
  discard(entry: Entry): void;
  demonstrate(): void;
  back(): void;
}

/** `shelf` is the reason, where storage could not be read. */
export function shelfPage(shelf: Listing<Shelved> | string, actions: ShelfActions): Page {
  const isKept = typeof shelf !== 'string';
  const list = storedList(
    isKept ? shelf : NOTHING_LISTED,
    ({ value }: Entry) => actions.open(value.file, value.summary.title),
    (entry) => [
      smallButton(
        entry.value.pinned ? 'Pinned' : 'Pin',
        () => actions.pin(entry),
        entry.value.pinned,
      ),
      smallButton('Delete', () => actions.discard(entry)),
    ],
  );
  const words = isKept
    ? `The last ${UNPINNED_KEPT} patrols are kept, and any that are pinned.`
    : `Replays are not being kept: ${shelf}`;
  return {
    name: 'shelf',
    title: 'Replays',
    body: html`<p class="typed">${words}</p>
      ${list}
      ${choiceList([
        { label: 'Watch a demonstration', choose: actions.demonstrate },
        {
          label: 'Open a file',
          note: 'Or drop one on the window.',
          choose: () => chooseFile((file) => actions.open(file, file.name)),
        },
        { label: 'Back', choose: actions.back },
      ])}`,
    back: actions.back,
  };
}

export function exportPage(choices: readonly Choice[], back: () => void): Page {
  return {
    name: 'export',
    title: 'Export',
    body: choiceList([...choices, { label: 'Back', choose: back }]),
    back,
  };
}
