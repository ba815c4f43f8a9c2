import { html, type TemplateResult } from 'lit-html';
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

function stoppedPage(title: string, explanation: string, wayOn: Choice): Page {
  return {
    name: 'trouble',
    title,
    body: html`<p class="typed" role="alert">${explanation}</p>
      ${choiceList([wayOn])}`,
  };
}

/** For whatever stops the game from running at all. */
export function troublePage(title: string, explanation: string): Page {
  return stoppedPage(title, explanation, { label: 'Try again', choose: () => location.reload() });
}

export function badAddressPage(explanation: string): Page {
  const toTitle = { label: 'To the title', choose: () => location.assign(location.pathname) };
  return stoppedPage('Cannot open this address', explanation, toTitle);
}
