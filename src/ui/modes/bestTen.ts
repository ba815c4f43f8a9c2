import { html, type TemplateResult } from 'lit-html';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { countText } from '../../core/words';
import type { Career } from '../../game';

export function bestTen({ scores }: Career): TemplateResult {
  const lines = scores.map(
    ({ title, difficulty, tonnageGrt, result }) =>
      html`<li>
        <p>
          <span>${title}${result === 'lost' ? ' (boat lost)' : ''}</span
          ><span>${DIFFICULTIES[difficulty].name}</span><span>${countText(tonnageGrt)}</span>
        </p>
      </li>`,
  );
  return html`<h2>Best ten, in tons</h2>
    <ol class="ledger">
      ${lines.length > 0 ? lines : html`<li>None yet.</li>`}
    </ol>`;
}
