import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { REFITS } from '../../core/tuning/refits';
import { capitalised, countText } from '../../core/words';
import {
  begunAgain,
  CAMPAIGN,
  embark,
  RANKS,
  withRefit,
  type Career,
  type LogEntry,
} from '../../game';
import { choiceList, type Choice } from '../menus/dialogs';
import { questionPage } from '../menus/plainPages';
import { briefing } from './briefing';
import type { Navigation } from '../navigation';

function logLine(
  navigation: Navigation,
  { key, title, result, tonnageGrt }: LogEntry,
): TemplateResult {
  const back = (): void => {
    navigation.showBackdrop();
    void showCampaign(navigation);
  };
  const open = (): void =>
    navigation.withReplays((replays) => replays.openShelved(key, title, back));
  return html`<li>
    <button type="button" title="Open its replay" @click=${open}>
      <span>${title}</span><span>${capitalised(result)}</span><span>${countText(tonnageGrt)}</span>
    </button>
  </li>`;
}

function recordOfService(navigation: Navigation, { refits, log, scores }: Career): TemplateResult {
  const none = html`<li>None yet.</li>`;
  const best = scores.map(
    ({ title, difficulty, tonnageGrt }) =>
      html`<li>
        <p>
          <span>${title}</span><span>${DIFFICULTIES[difficulty].name}</span
          ><span>${countText(tonnageGrt)}</span>
        </p>
      </li>`,
  );
  return html`<h2>Refits</h2>
    <p>
      ${refits.map((id) => `${REFITS[id].name} (${REFITS[id].effect.toLowerCase()})`).join('; ') || 'The boat is as built.'}
    </p>
    <h2>Patrol log</h2>
    <ol class="ledger log">
      ${log.length > 0 ? log.toReversed().map((entry) => logLine(navigation, entry)) : none}
    </ol>
    <h2>Best ten, in tons</h2>
    <ol class="ledger">
      ${best.length > 0 ? best : none}
    </ol>`;
}

/** The six patrols in a row, each with its rules. */
function route({ patrolsWon }: Career): TemplateResult {
  const stops = CAMPAIGN.map(({ title, difficulty }, index) => {
    const isWon = index < patrolsWon;
    return html`<li
      class=${isWon ? 'won' : ''}
      aria-current=${index === patrolsWon ? 'step' : nothing}
    >
      <b role="img" aria-label=${isWon ? 'Won' : `Patrol ${index + 1}`}
        >${isWon ? '✓' : index + 1}</b
      >${title}
      <small>${DIFFICULTIES[difficulty].name} rules</small>
    </li>`;
  });
  return html`<ol class="route" aria-label="The patrols">
    ${stops}
  </ol>`;
}

function nextChoices(navigation: Navigation, { patrolsWon, refits, offered }: Career): Choice[] {
  const again = (): void => void showCampaign(navigation);
  const change = (edit: (career: Career) => Career) => (): void =>
    void navigation.career.change(edit).then(again);
  if (offered.length > 0) {
    return offered.map((id) => ({
      label: `Fit: ${REFITS[id].name}`,
      note: `${REFITS[id].effect}.`,
      choose: change((career) => withRefit(career, id)),
    }));
  }
  const restart = questionPage(
    'Begin a new career?',
    'Your rank and refits will go. The log and the scores will stay.',
    ['Keep this one', again],
    ['Begin again', change(begunAgain)],
  );
  const sail = (): void =>
    navigation.sail(
      embark(CAMPAIGN[patrolsWon], { mode: 'campaign', seed: navigation.nextSeed(), refits }),
    );
  return [
    ...(patrolsWon < CAMPAIGN.length ? [{ label: 'Sail', choose: sail }] : []),
    ...(patrolsWon > 0
      ? [{ label: 'New career', choose: () => navigation.services.dialogs.show(restart) }]
      : []),
  ];
}

export async function showCampaign(navigation: Navigation): Promise<void> {
  await navigation.career.load();
  const career = navigation.career.value;
  const plan = CAMPAIGN.at(career.patrolsWon);
  const orders = plan
    ? html`<h2>Patrol ${career.patrolsWon + 1} of ${CAMPAIGN.length}: ${plan.title}</h2>
        ${briefing(plan)}`
    : html`<h2>Ashore</h2>
        <p class="typed">
          The gap is closed, and you have a desk with a view of the sea. Endless patrols still count
          toward the best ten.
        </p>`;
  const refit = html`<p class="typed">The yard has time for one refit first. Choose.</p>`;
  const next = html`${orders}${career.offered.length > 0 ? refit : nothing}`;
  const hasRecord = career.log.length + career.scores.length + career.refits.length > 0;
  const halves = html`<div class="halves">
    <section>${next}</section>
    <section>${recordOfService(navigation, career)}</section>
  </div>`;
  navigation.services.dialogs.show({
    name: `career ${hasRecord ? 'wide' : ''} patrol-${career.patrolsWon}-${career.offered.length}`,
    title: 'Campaign',
    focus: '.choices button',
    body: html`<p class="stamp">${RANKS[career.patrolsWon]}</p>
      ${route(career)}${hasRecord ? halves : next}
      ${choiceList([...nextChoices(navigation, career), { label: 'Back', choose: navigation.toTitle }])}`,
    back: navigation.toTitle,
  });
}
