import { html, nothing, render, type TemplateResult } from 'lit-html';

export interface Choice {
  label: string;
  note?: string;
  choose(): void;
}

/** A column of buttons. The first takes the focus. */
export function choiceList(choices: readonly Choice[]): TemplateResult {
  return html`<div class="choices">
    ${choices.map(
      ({ label, note, choose }) =>
        html`<button type="button" @click=${choose}>
          <span class="label">${label}</span
          >${note ? html`<span class="note">${note}</span>` : nothing}
        </button>`,
    )}
  </div>`;
}

export interface Page {
  /** Its class, for its layout. */
  name: string;
  title: string;
  body: TemplateResult;
  /** A selector for what takes the focus, if not its first button or field. */
  focus?: string;
  /** What Esc does. Without it, Esc does nothing. */
  back?(): void;
  /** Other keys that do the same, such as the one that opened it. */
  backKeys?: readonly string[];
  /** Takes the next key, whatever it is, in place of all the above. */
  takeKey?(code: string): void;
}

const FOCUS_MOVES: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

const isInField = ({ target }: Event): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement;

/** One sheet of Admiralty paper at a time, over the scene. Nothing under it can be worked. */
export class Dialogs {
  private readonly dialog = document.body.appendChild(document.createElement('dialog'));
  private page: Page | null = null;

  constructor() {
    this.dialog.addEventListener('cancel', (event) => event.preventDefault());
    window.addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
  }

  get isOpen(): boolean {
    return this.page !== null;
  }

  show(page: Page): void {
    const isNew = page.name !== this.page?.name;
    this.page = page;
    this.dialog.className = `sheet ${page.name}`;
    this.dialog.ariaLabel = page.title;
    render(
      html`<h1>${page.title}</h1>
        ${page.body}`,
      this.dialog,
    );
    if (!this.dialog.open) this.dialog.showModal();
    // A sheet too long for the view opens at its heading, though its first button is at its foot.
    if (isNew || !this.dialog.contains(document.activeElement))
      this.dialog
        .querySelector<HTMLElement>(page.focus ?? 'button, input, select')
        ?.focus({ preventScroll: true });
    if (isNew) this.dialog.scrollTop = 0;
  }

  close(): void {
    this.page = null;
    this.dialog.close();
    render(nothing, this.dialog);
  }

  private buttons(): HTMLButtonElement[] {
    return [...this.dialog.querySelectorAll('button')];
  }

  private keyDown(event: KeyboardEvent): void {
    if (!this.page) return;
    const { back, backKeys = [], takeKey } = this.page;
    if (takeKey) {
      event.preventDefault();
      if (!event.repeat) takeKey(event.code);
    } else if (event.code === 'Escape' || backKeys.includes(event.code)) {
      event.preventDefault();
      if (!event.repeat) back?.();
    } else if (event.code in FOCUS_MOVES && !isInField(event)) {
      event.preventDefault();
      const buttons = this.buttons();
      const place = buttons.findIndex((button) => button === document.activeElement);
      buttons.at((place + FOCUS_MOVES[event.code]) % buttons.length)?.focus();
    }
  }
}
