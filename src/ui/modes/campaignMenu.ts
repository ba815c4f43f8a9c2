import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { REFITS } from '../../core/tuning/refits';
import { capitalised, countText, durationText } from '../../core/words';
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
import { messageOf, questionPage } from '../menus/plainPages';
import { freshSeed } from '../freshSeed';
import { postNotice } from '../menus/notice';
import type { Entry, Heading } from '../storage/listing';
import { abandonSave } from '../storage/replays';
import { listSaves, openSave } from '../storage/saves';
import { bestTen } from './bestTen';
import { briefing } from './briefing';
import { resume } from './continueMenu';
import { withReplays } from './lazyMenus';
import type { Navigation } from '../navigation';

function logLine(
  navigation: Navigation,
  { key, title, result, tonnageGrt }: LogEntry,
): TemplateResult {
  const back = (): void => void showCampaign(navigation);
  const open = (): void =>
    withReplays(navigation, (replays) => replays.openStored(key, title, back));
  return html`<li>
    <button type="button" title="Open its replay" @click=${open}>
      <span>${title}</span><span>${capitalised(result)}</span><span>${countText(tonnageGrt)}</span>
    </button>
  </li>`;
}

function recordOfService(navigation: Navigation, career: Career): TemplateResult {
  const { refits, log } = career;
  const none = html`<li>None yet.</li>`;
  return html`<h2>Refits</h2>
    <p>
      ${refits.map((id) => `${REFITS[id].name} (${REFITS[id].effect.toLowerCase()})`).join('; ') || 'The boat is as built.'}
    </p>
    <h2>Patrol log</h2>
    <ol class="ledger log">
      ${log.length > 0 ? log.toReversed().map((entry) => logLine(navigation, entry)) : none}
    </ol>
    ${bestTen(career)}`;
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

/** The latest save of the campaign's next patrol. A scenario may share its title, so each is opened to see. */
async function savedPatrol({ patrolsWon }: Career): Promise<Entry<Heading> | null> {
  const { entries } = await listSaves();
  const title = CAMPAIGN.at(patrolsWon)?.title;
  for (const entry of entries.filter(({ value }) => value.summary.title === title)) {
    const opened = await openSave(entry.key).catch(() => null);
    if (opened?.playthrough.state.stations.mission.mode === 'campaign') return entry;
  }
  return null;
}

function sailChoices(
  navigation: Navigation,
  { patrolsWon, refits }: Career,
  saved: Entry<Heading> | null,
): Choice[] {
  if (patrolsWon === CAMPAIGN.length) return [];
  const again = (): void => void showCampaign(navigation);
  // It is scored, so the address may not choose its seed.
  const sail = (): void =>
    navigation.sail(() =>
      embark(CAMPAIGN[patrolsWon], { mode: 'campaign', seed: freshSeed(), refits }),
    );
  if (!saved) return [{ label: 'Sail', choose: sail }];
  const replace = (): void =>
    void abandonSave(saved.key).then(sail, (error) =>
      postNotice(`Nothing was deleted: ${messageOf(error)}`),
    );
  const afresh = questionPage(
    'Sail this patrol afresh?',
    'Its save cannot be continued after this.',
    ['Keep the save', again],
    ['Sail afresh', replace],
  );
  return [
    {
      label: 'Continue',
      note: `Saved at ${durationText(saved.value.summary.endS)}.`,
      choose: () => void resume(navigation, saved, again),
    },
    { label: 'Sail afresh', choose: () => navigation.services.dialogs.show(afresh) },
  ];
}

function nextChoices(
  navigation: Navigation,
  career: Career,
  saved: Entry<Heading> | null,
): Choice[] {
  const { patrolsWon, offered } = career;
  const again = (): void => void showCampaign(navigation);
  const change = (edit: (career: Career) => Career) => (): void =>
    void navigation.services.career.change(edit).then(again);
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
  return [
    ...sailChoices(navigation, career, saved),
    ...(patrolsWon > 0
      ? [{ label: 'New career', choose: () => navigation.services.dialogs.show(restart) }]
      : []),
  ];
}

export async function showCampaign(navigation: Navigation): Promise<void> {
  await navigation.services.career.load();
  const career = navigation.services.career.value;
  const saved = await savedPatrol(career);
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
      ${choiceList([...nextChoices(navigation, career, saved), { label: 'Back', choose: navigation.toTitle }])}`,
    back: navigation.toTitle,
  });
}
