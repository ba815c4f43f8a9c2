import { html } from 'lit-html';
import { postNotice } from '../menus/notice';
import { choiceList } from '../menus/dialogs';
import { messageOf, messagePage, questionPage } from '../menus/plainPages';
import { smallButton, storedList } from '../menus/storedList';
import { listingOf, NOTHING_LISTED, type Listing } from '../storage/records';
import { takeUpSave } from '../storage/saves';
import { STORES, type Save } from '../storage/stores';
import type { Navigation } from '../navigation';

type Entry = Listing<Save>['entries'][number];

/** With storage denied there are none, and the player has been told why. */
export const readSaves = (): Promise<Listing<Save>> =>
  STORES.saves.list().then(listingOf, () => NOTHING_LISTED);

export async function showContinue(navigation: Navigation): Promise<void> {
  const { dialogs } = navigation.services;
  const again = (): void => void showContinue(navigation);
  const resume = ({ key, value }: Entry): void =>
    void takeUpSave(key, value).then(navigation.resume, (error) =>
      dialogs.show(
        messagePage(
          'Cannot continue',
          `Cannot continue ${value.summary.title}: ${messageOf(error)} It has been left as it is.`,
          again,
        ),
      ),
    );
  const discard = ({ key, value }: Entry): void => {
    const remove = (): void =>
      void STORES.saves
        .prune(() => [key])
        .then(again, (error) => postNotice(`Nothing was deleted: ${messageOf(error)}`));
    dialogs.show(
      questionPage(
        'Delete this save?',
        `${value.summary.title} cannot be continued after this.`,
        ['Keep it', again],
        ['Delete', remove],
      ),
    );
  };
  const saves = storedList(await readSaves(), resume, (entry) => [
    smallButton('Delete', () => discard(entry)),
  ]);
  dialogs.show({
    name: 'shelf saves',
    title: 'Continue',
    body: html`${saves}${choiceList([{ label: 'Back', choose: navigation.toTitle }])}`,
    back: navigation.toTitle,
  });
}
