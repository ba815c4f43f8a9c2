import { html } from 'lit-html';
import { BINDABLES, canBind } from '../input/bindings';
import { choiceList } from '../menus/dialogs';
import type { Services } from '../services';

const HELP = 'Choose an action, then press its new key. A key that is in use swaps with it.';

export function showKeys(
  services: Services,
  back: () => void,
  news = HELP,
  listeningFor: string | null = null,
): void {
  const { dialogs, bindings, preferences } = services;
  const again = (text?: string, id?: string): void => showKeys(services, back, text, id ?? null);

  function takeKey(code: string): void {
    if (listeningFor === null || code === 'Escape') return again();
    if (!canBind(code))
      return again(
        `${bindings.nameOf(code) || 'That key'} cannot be bound. Press another, or Esc.`,
        listeningFor,
      );
    const { keys, swapped } = bindings.rebound(listeningFor, code);
    void preferences.change({ keys });
    again(swapped.length > 0 ? `Swapped with: ${swapped.join(', ')}.` : HELP);
  }

  const rows = BINDABLES.map(({ id, label }) => {
    const listen = (): void => again(`Press the new key for "${label}", or Esc.`, id);
    return html`<li>
      <button type="button" data-binding=${id} aria-pressed=${id === listeningFor} @click=${listen}>
        <span>${label}</span><kbd>${id === listeningFor ? '?' : bindings.keyName(id)}</kbd>
      </button>
    </li>`;
  });
  const reset = (): void => {
    void preferences.change({ keys: {} });
    again('All keys are as they were at first.');
  };
  dialogs.show({
    name: 'keys wide',
    title: 'Keys',
    body: html`<p class="typed" role="status">${news}</p>
      <ul>
        ${rows}
      </ul>
      ${choiceList([
        { label: 'Reset all', choose: reset },
        { label: 'Done', choose: back },
      ])}`,
    back,
    ...(listeningFor !== null && { takeKey }),
  });
}
