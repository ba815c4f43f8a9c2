import { html, nothing, type TemplateResult } from 'lit-html';
import { placeName } from '../../core/tuning/areas';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { capitalised, hourText, monthName } from '../../core/words';
import type { Plan } from '../../game';
import { objectiveText } from '../../stations/conn/mission';
import { choiceList, type Choice, type Page } from '../menus/dialogs';

export function briefing({
  briefing: text,
  objectives,
  difficulty,
  place,
  month,
  hour,
  weather,
  layerDepthM,
  varied,
}: Plan): TemplateResult {
  const fixed = [
    monthName(month),
    `${hourText(hour % 24)} hours`,
    capitalised(weather.like),
    ...(place ? [] : [`layer at ${layerDepthM} m`]),
  ];
  const conditions = [
    DIFFICULTIES[difficulty].name,
    ...(place ? [placeName(place)] : []),
    ...(varied
      ? [`${place ? 'Hour' : 'Place, hour'}, season and weather differ with each patrol`]
      : fixed),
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
