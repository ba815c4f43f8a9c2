import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { countText, durationText } from '../../core/words';
import { OUTCOME_NAMES } from '../../replay/replay';
import type { Entry, Heading, Listing } from '../storage/listing';
import { choiceList } from './dialogs';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const dateText = (atMs: number): string => DATE.format(atMs);

export function smallButton(label: string, press: () => void, isPressed?: boolean): TemplateResult {
  return html`<button
    type="button"
    class="small"
    aria-pressed=${isPressed ?? nothing}
    @click=${press}
  >
    ${label}
  </button>`;
}

/** Saves or replays, and a word on any that could not be read. */
export function storedList<Value extends Heading>(
  { entries, damaged, newer }: Listing<Value>,
  open: (entry: Entry<Value>) => void,
  buttons: (entry: Entry<Value>) => TemplateResult[],
): TemplateResult {
  const rows = entries.map((entry) => {
    const { title, difficulty, outcome, startS, endS, tonnageGrt, isRetake } = entry.value.summary;
    const facts = [
      dateText(entry.value.savedAtMs),
      DIFFICULTIES[difficulty].name,
      durationText(endS - startS),
      OUTCOME_NAMES[outcome],
      `${countText(tonnageGrt)} tons`,
    ];
    const choice = {
      label: isRetake ? `${title}, taken over` : title,
      note: facts.join(' · '),
      choose: () => open(entry),
    };
    return html`<li>${choiceList([choice])}${buttons(entry)}</li>`;
  });
  const troubles = [
    damaged > 0 && `Damaged, and left as they are: ${damaged}.`,
    newer > 0 && `From a newer version of the game, and left as they are: ${newer}.`,
  ].filter(Boolean);
  return html`${troubles.length > 0 ? html`<p class="typed" role="alert">${troubles.join(' ')}</p>` : nothing}
    <ul class="entries">
      ${rows}
    </ul>`;
}
