import { html } from 'lit-html';
import { choiceList } from '../menus/dialogs';
import { postNotice } from '../menus/notice';
import { messageOf, messagePage, questionPage, waitingPage } from '../menus/plainPages';
import { smallButton, storedList } from '../menus/storedList';
import type { Navigation } from '../navigation';
import { Autosave } from '../storage/autosave';
import type { Entry, Heading } from '../storage/listing';
import { abandonSave } from '../storage/replays';
import { listSaves, openSave } from '../storage/saves';

export async function resume(
  navigation: Navigation,
  { key, value }: Entry<Heading>,
  back: () => void,
): Promise<void> {
  const { dialogs } = navigation.services;
  dialogs.show(waitingPage('Going aboard'));
  try {
    const { playthrough, checkpoint } = await openSave(key);
    const { mission, difficulty } = playthrough.state.stations;
    navigation.go('patrol', {
      autosave: new Autosave(playthrough, key, checkpoint),
      again: mission.mode === 'endless' ? () => navigation.sailEndless(difficulty) : undefined,
      isResumed: true,
    });
  } catch (error) {
    const text = `Cannot continue ${value.summary.title}: ${messageOf(error)} Nothing has been changed.`;
    dialogs.show(messagePage('Cannot continue', text, back));
  }
}

export async function showContinue(navigation: Navigation): Promise<void> {
  const { dialogs } = navigation.services;
  const again = (): void => void showContinue(navigation);
  const discard = ({ key, value }: Entry<Heading>): void => {
    const remove = (): void =>
      void abandonSave(key).then(again, (error) =>
        postNotice(`Nothing was deleted: ${messageOf(error)}`),
      );
    dialogs.show(
      questionPage(
        'Delete this save?',
        `${value.summary.title} cannot be continued after this.`,
        ['Keep it', again],
        ['Delete', remove],
      ),
    );
  };
  const saves = storedList(
    await listSaves(),
    (entry) => void resume(navigation, entry, again),
    (entry) => [smallButton('Delete', () => discard(entry))],
  );
  dialogs.show({
    name: 'stored saves',
    title: 'Continue',
    body: html`${saves}${choiceList([{ label: 'Back', choose: navigation.toTitle }])}`,
    back: navigation.toTitle,
  });
}
