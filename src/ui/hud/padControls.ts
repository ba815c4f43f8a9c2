import { html, nothing, type TemplateResult } from 'lit-html';

export function padButton(label: string, press: () => void, isOn?: boolean): TemplateResult {
  return html`<button type="button" data-once aria-pressed=${isOn ?? nothing} @click=${press}>
    ${label}
  </button>`;
}

export const onSubmit =
  (take: (fields: FormData) => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    take(new FormData(event.target as HTMLFormElement));
  };
