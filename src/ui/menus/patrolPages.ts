import { html, nothing, type TemplateResult } from 'lit-html';
import type { Outcome } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { countText, elapsedText } from '../../core/words';
import { resultOf } from '../../game';
import { progressOf } from '../../stations/conn/mission';
import { hullPercentShown } from '../../stations/damage-control/duties';
import { debriefRows } from '../../stations/radio/debrief';
import type { View } from '../../stations/state';
import { debriefTable } from './debriefTable';
import { choiceList, type Choice, type Page } from './dialogs';

function record({ score, tick, boat, difficulty }: View): TemplateResult {
  const figures = [
    ['Rules', DIFFICULTIES[difficulty].name],
    ['Time on patrol', elapsedText(tick)],
    ['Convoys met', score.wave],
    ['Torpedoes fired', score.torpedoesFired],
    ['Hull', `${hullPercentShown(boat)}%`],
    ['Tons sunk', countText(score.tonnageGrt)],
  ];
  return html`<dl class="record">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export function objectiveItems(view: View): TemplateResult[] {
  return view.mission.objectives.map((objective) => {
    const { text, done, needed } = progressOf(objective, view);
    const state = done >= needed ? 'done' : `${countText(done)} of ${countText(needed)}`;
    return html`<li class=${done >= needed ? 'met' : ''}>${text}: ${state}</li>`;
  });
}

function objectiveList(view: View): TemplateResult {
  const items = objectiveItems(view);
  const standing = view.lesson?.heading ?? 'Sink enemy shipping, spare neutrals, and come home';
  return html`<ul class="objectives">
    ${items.length > 0 || view.outcome ? items : html`<li>${standing}</li>`}
  </ul>`;
}

export function pausePage(view: View, resume: () => void, others: readonly Choice[]): Page {
  return {
    name: 'pause',
    title: 'Stand easy',
    body: html`<h2>${view.mission.title}</h2>
      ${objectiveList(view)}${record(view)}${choiceList([{ label: 'Carry on', choose: resume }, ...others])}`,
    back: resume,
    backKeys: ['KeyP'],
  };
}

/** Why turning for home now would, or might, fail the patrol. */
export function shortfallText({ score }: View): string {
  return score.torpedoesFired === 0
    ? 'Your objectives are not met, so this fails the patrol.'
    : 'Your objectives are not confirmed as met. Unless ships that you hit have sunk unreported, or are past saving, this fails the patrol.';
}

const LOSSES: Readonly<Record<Extract<Outcome, { result: 'lost' }>['cause'], string>> = {
  torpedo: 'She was struck by a torpedo.',
  'depth-charge': 'Depth charges broke her hull.',
  collision: 'She was run down.',
  grounding: 'She broke her hull on the seabed.',
  pressure: 'She went below her crush depth.',
  flooding: 'Her leaks could not be held.',
  'bent-scope': 'She flooded through her periscope gland.',
  suffocation: 'Her air ran out.',
};

const STAMPS = { won: 'Well done', failed: 'Failed', lost: 'Lost', home: 'Returned' };

export function debriefPage(view: View, news: readonly string[], choices: readonly Choice[]): Page {
  const { outcome } = view;
  const { sinkings } = view.score;
  const isLost = outcome?.result === 'lost';
  const rows = debriefRows(view);
  return {
    name: 'debrief',
    title: 'Patrol report',
    body: html`<p class="stamp">${STAMPS[resultOf(view)]}</p>
      <p class="typed">
        ${isLost ? `The boat is overdue and presumed lost. ${LOSSES[outcome.cause]}` : 'The boat is safely alongside.'}
        ${sinkings.length === 0 ? 'No ship was sunk.' : nothing} ${news.join(' ')}
      </p>
      ${objectiveList(view)}${rows.length > 0 ? debriefTable(rows) : nothing}${record(view)}${choiceList(choices)}`,
  };
}
