import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { capitalised, hourText } from '../../core/words';
import type { Plan } from '../../game';
import { objectiveText } from '../../stations/conn/mission';
import { choiceList, type Choice, type Page } from '../menus/dialogs';

export function briefing({
  briefing: text,
  objectives,
  difficulty,
  hour,
  weather,
  layerDepthM,
  varied,
}: Plan): TemplateResult {
  const fixed = [
    `${hourText(hour % 24)} hours`,
    capitalised(weather.like),
    `layer at ${layerDepthM} m`,
  ];
  const conditions = [
    DIFFICULTIES[difficulty].name,
    ...(varied ? ['Hour, season and weather differ with each patrol'] : fixed),
  ];
  return html`${text ? html`<p class="typed orders">${text}</p>` : nothing}
    <p class="conditions">${conditions.join(' · ')}</p>
    <ul class="objectives">
      ${objectives.map((objective) => html`<li>${objectiveText(objective)}</li>`)}
    </ul>`;
}

export function briefingPage(plan: Plan, choices: readonly Choice[], back: () => void): Page {
  return {
    name: 'briefing',
    title: plan.title,
    body: html`${briefing(plan)}${choiceList([...choices, { label: 'Back', choose: back }])}`,
    back,
  };
}
