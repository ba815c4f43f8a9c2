import { html, type TemplateResult } from 'lit-html';
import type { DebriefRow } from '../../stations/radio/debrief';

export function debriefTable(rows: readonly DebriefRow[]): TemplateResult {
  const lines = rows.map(
    ({ ship, aboard, truth }) =>
      html`<tr>
        <td>${ship}</td>
        <td>${aboard}</td>
        <td>${truth}</td>
      </tr>`,
  );
  return html`<div class="sinkings" tabindex="0" role="region" aria-label="Claims and sinkings">
    <table>
      <thead>
        <tr>
          <th>Ship</th>
          <th>As we knew it</th>
          <th>In truth</th>
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>
  </div>`;
}
