import { html, type TemplateResult } from 'lit-html';
import { countText } from '../../core/words';
import { methodSections, type MethodSection } from '../../hunt/method';
import { PLAYERS, type PlayerName } from '../../hunt/players';
import { winRateText } from '../../hunt/players/trial';
import measured from '../../hunt/players/winRates.json';
import { HABIT_IDS, HABITS } from '../../hunt/tuning';
import { choiceList, type Page } from '../menus/dialogs';

function section({ title, note, rows }: MethodSection): TemplateResult {
  return html`<h2>${title}</h2>
    <p>${note}</p>
    <table>
      ${rows.map(
        ([name, values]) =>
          html`<tr>
            <th scope="row">${name}</th>
            <td>${values}</td>
          </tr>`,
      )}
    </table>`;
}

function winRates(): TemplateResult {
  const { firstSeed, lastSeed, particles, players } = measured;
  const rows = (Object.keys(PLAYERS) as PlayerName[]).map(
    (name) =>
      html`<tr>
        <th scope="row">${name}<small>${PLAYERS[name].rule}</small></th>
        ${[players[name], ...HABIT_IDS.map((habit) => players[name].byHabit[habit])].map(
          (score) => html`<td>${winRateText(score).replace(' ', '\n')}</td>`,
        )}
      </tr>`,
  );
  const headings = ['Player', 'All', ...HABIT_IDS.map((habit) => HABITS[habit].name)];
  return html`<h2>How often scripted players win</h2>
    <p>
      On seeds ${firstSeed} to ${countText(lastSeed)} with ${countText(particles)} particles, seeing
      only what you see. The brackets hold 95% confidence intervals.
    </p>
    <table class="rates">
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows}
    </table>`;
}

export function methodPage(back: () => void): Page {
  const body = html`<div class="scroll" role="region" aria-label="The method" tabindex="0">
      <p class="typed">
        Only the coasts and depths are real, from Natural Earth and ETOPO5, and no rule reads the
        depths. Every other number was made up for play. The model leaves out acoustics, weather,
        ice, the submarine's own sonar and weapons, other forces, and the time that an attack takes.
        Here the map knows the true rules; real searchers never do.
      </p>
      ${winRates()} ${methodSections().map(section)}
      <h2>Further reading</h2>
      <ul>
        <li>
          Koopman, 1946, <cite>Search and Screening</cite>: random search and the lateral range
          curve.
        </li>
        <li>Washburn, 1980: the flaming datum, a search for a target that flees a known place.</li>
        <li>
          Stone, Keller, Kratzke and Strumpfer, 2014,
          <cite>Search for the Wreckage of Air France Flight AF 447</cite>, Statistical Science
          29(1): a Bayesian search, as that for USS Scorpion was in 1968.
        </li>
      </ul>
    </div>
    ${choiceList([{ label: 'Back', choose: back }])}`;
  return { name: 'hunt-method', title: 'Method', body, back };
}
