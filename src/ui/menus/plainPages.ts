import { html } from 'lit-html';
import { choiceList, type Page } from './dialogs';

type Answer = readonly [label: string, choose: () => void];

export function messagePage(title: string, text: string, back: () => void): Page {
  return {
    name: 'message',
    title,
    body: html`<p class="typed" role="alert">${text}</p>
      ${choiceList([{ label: 'Back', choose: back }])}`,
    back,
  };
}

/** The safe answer comes first, has the focus, and is what Esc gives. */
export function questionPage(title: string, text: string, safe: Answer, drastic: Answer): Page {
  return {
    name: 'question',
    title,
    body: html`<p class="typed">${text}</p>
      ${choiceList([safe, drastic].map(([label, choose]) => ({ label, choose })))}`,
    back: safe[1],
  };
}

export function waitingPage(title: string): Page {
  return {
    name: 'waiting',
    title,
    body: html`<label class="progress">One moment<progress></progress></label>`,
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
