import { html } from 'lit-html';
import { beginTraining, CHAPTERS, DRILLS, FIRST_WATCH, type ChapterId } from '../../game';
import { choiceList } from '../menus/dialogs';
import type { Navigation } from '../navigation';

export function showTraining(navigation: Navigation): void {
  const begin = (chapters: readonly ChapterId[]): void =>
    navigation.sail(() => beginTraining(chapters, navigation.nextSeed()));
  const { hasStoodFirstWatch } = navigation.services.career.value;
  const drills = DRILLS.map((id) => ({
    label: CHAPTERS[id].title,
    note: CHAPTERS[id].teaches,
    choose: () => begin([id]),
  }));
  const words = hasStoodFirstWatch
    ? 'Stand the whole watch again, or take one drill.'
    : 'The coxswain will show you the boat, starting with an easy shot. Skip any step, or leave and come back. Finishing opens each drill on its own.';
  navigation.services.dialogs.show({
    name: 'training',
    title: 'Training',
    body: html`<p class="typed">${words}</p>
      ${choiceList([
        {
          label: 'First watch',
          note: 'All that you need, in about half an hour.',
          choose: () => begin(FIRST_WATCH),
        },
        ...(hasStoodFirstWatch ? drills : []),
        { label: 'Back', choose: navigation.toTitle },
      ])}`,
    back: navigation.toTitle,
  });
}
