import { html, type TemplateResult } from 'lit-html';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../../core/tuning/difficulty';
import { choiceList, type Choice, type Page } from './dialogs';

const GAME_TITLE = 'Flaming Datum';

const ORDERS = html`<p class="stamp" aria-hidden="true">Secret</p>
  <p class="typed">
    From Flag Officer Submarines. Patrol the Iceland–Faroes gap. You will know the sea only by sonar
    and periscope. Find the convoys, sink what you can, and bring your boat home.
  </p>`;

function titleSheet(name: string, body: TemplateResult): Page {
  return { name: `title ${name}`, title: GAME_TITLE, body: html`${ORDERS}${body}` };
}

export function loadingPage(share: number): Page {
  return titleSheet(
    'loading',
    html`<label class="progress">
      Fitting out the boat
      <progress max="1" .value=${share}></progress>
    </label>`,
  );
}

export function titlePage(modes: readonly Choice[], extras: readonly Choice[]): Page {
  return titleSheet(
    'ready',
    html`${choiceList(modes)}
      <div class="extras">${choiceList(extras)}</div>`,
  );
}

const DIFFICULTY_NOTES: Readonly<Record<DifficultyId, string>> = {
  cadet: 'The crew warns you and solves for you. Nothing runs down.',
  commander: 'Convoys zig-zag, the battery drains, and you work the TDC.',
  iron: 'No help. Air runs out, hulls leak, and escorts shoot back.',
};

export function difficultyPage(sail: (difficulty: DifficultyId) => void, back: () => void): Page {
  const choices = DIFFICULTY_IDS.map((id) => ({
    label: DIFFICULTIES[id].name,
    note: DIFFICULTY_NOTES[id],
    choose: () => sail(id),
  }));
  const body = html`<p class="typed">
      Convoy after convoy, each better guarded than the last, with your stores refilled between
      them. Turn for home before your luck does. Choose the rules.
    </p>
    ${choiceList([...choices, { label: 'Back', choose: back }])}`;
  return { name: 'endless', title: 'Endless patrol', body, back };
}

/** For whatever stops the game from running at all. */
export function troublePage(title: string, explanation: string): Page {
  const reload = { label: 'Try again', choose: () => location.reload() };
  return {
    name: 'trouble',
    title,
    body: html`<p class="typed" role="alert">${explanation}</p>
      ${choiceList([reload])}`,
  };
}
