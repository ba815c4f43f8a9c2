import { html } from 'lit-html';
import { chooseFile } from '../menus/fields';
import { choiceList, type Choice, type Page } from '../menus/dialogs';
import { smallButton, storedList } from '../menus/storedList';
import { listingOf, type Entry, type Listing } from '../storage/listing';
import { UNPINNED_KEPT, type ListedReplay } from '../storage/replays';

export interface ReplayListActions {
  open(entry: Entry<ListedReplay>): void;
  openFile(file: File): void;
  pin(entry: Entry<ListedReplay>): void;
  discard(entry: Entry<ListedReplay>): void;
  demonstrate(): void;
  back(): void;
}

/** `listing` is the reason, where storage could not be read. */
export function replayListPage(
  listing: Listing<ListedReplay> | string,
  actions: ReplayListActions,
): Page {
  const isKept = typeof listing !== 'string';
  const list = storedList(isKept ? listing : listingOf<ListedReplay>([]), actions.open, (entry) => {
    const { pinned, isUnfinished } = entry.value;
    const pin = smallButton(pinned ? 'Pinned' : 'Pin', () => actions.pin(entry), pinned);
    return isUnfinished ? [pin] : [pin, smallButton('Delete', () => actions.discard(entry))];
  });
  const words = isKept
    ? `The last ${UNPINNED_KEPT} patrols are kept, and as many that you took over, besides any that are pinned or still saved.`
    : `Replays are not being kept: ${listing}`;
  return {
    name: 'stored replays',
    title: 'Replays',
    body: html`<p class="typed">${words}</p>
      ${list}
      ${choiceList([
        { label: 'Watch a demonstration', choose: actions.demonstrate },
        {
          label: 'Open a file',
          note: 'Or drop one on the window.',
          choose: () => chooseFile(actions.openFile),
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
