import { html, nothing } from 'lit-html';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../../core/tuning/difficulty';
import { choiceList } from '../menus/dialogs';
import type { Navigation } from '../navigation';
import { bestTen } from './bestTen';

const NOTES: Readonly<Record<DifficultyId, string>> = {
  cadet: 'The crew warns you and solves for you. Nothing runs down.',
  commander: 'Convoys zig-zag, the battery drains, and you work the TDC.',
  iron: 'No help. Air runs out, hulls leak, and escorts shoot back.',
};

export function showEndless(navigation: Navigation): void {
  const { dialogs, career } = navigation.services;
  const back = navigation.toTitle;
  const choices = DIFFICULTY_IDS.map((id) => ({
    label: DIFFICULTIES[id].name,
    note: NOTES[id],
    choose: () => navigation.sailEndless(id),
  }));
  const body = html`<p class="typed">
      Convoy after convoy, each better guarded than the last, with your stores refilled between
      them. Turn for home before your luck does. Choose the rules.
    </p>
    ${choiceList([...choices, { label: 'Back', choose: back }])}
    ${career.value.scores.length > 0 ? bestTen(career.value) : nothing}`;
  dialogs.show({ name: 'endless', title: 'Endless patrol', body, back });
}
