import { html, svg, type TemplateResult } from 'lit-html';
import {
  closestChances,
  endingOf,
  endingText,
  NO_CLOSE_CHANCE,
  OUTCOME_NAMES,
  truthText,
} from '../../hunt/review';
import type { Ending } from '../../hunt/review';
import { MAP } from '../../hunt/tuning';
import { percent } from '../../hunt/words';
import { button, REVIEWING } from './controls';
import type { HuntController } from './controller';

const PLOT = { left: 32, top: 8, width: 226, height: 84 } as const;

function oddsChart({ game: { oddsNearTruth }, hour }: HuntController): TemplateResult {
  const { left, top, width, height } = PLOT;
  const lastHour = Math.max(1, oddsNearTruth.length - 1);
  const xOf = (at: number): number => left + (width * at) / lastHour;
  const yOf = (odds: number): number => top + height * (1 - odds);
  const curve = oddsNearTruth.map((odds, at) => `${xOf(at)} ${yOf(odds)}`).join('L');
  const now = Math.floor(hour);
  const levels = [0, 0.5, 1].map(
    (odds) => svg`<path class="rule" d="M${left} ${yOf(odds)}h${width}" />
      <text x=${left - 4} y=${yOf(odds) + 4} text-anchor="end">${100 * odds}%</text>`,
  );
  return html`<figure>
    <figcaption>
      <span>Map's odds within ${MAP.reviewRadiusNm} nm of her</span
      ><b>${percent(oddsNearTruth[now])}</b>
    </figcaption>
    <svg
      viewBox="0 0 264 110"
      role="img"
      aria-label="By hour: ${oddsNearTruth.map((odds) => percent(odds)).join(', ')}"
    >
      ${levels}
      ${svg`<path class="under" d="M${left} ${yOf(0)}L${curve}V${yOf(0)}z" /><path class="curve" d="M${curve}" />
        <circle cx=${xOf(now)} cy=${yOf(oddsNearTruth[now])} r="4" />
        <text x=${left} y="107">Hour 0</text><text x=${left + width} y="107" text-anchor="end">${lastHour}</text>`}
    </svg>
  </figure>`;
}

export function reviewPad(controller: HuntController): TemplateResult {
  const { hunt } = controller.game;
  const ending = endingOf(hunt) as Ending;
  const chances = closestChances(hunt.truth).map(
    ({ hour, text }) =>
      html`<li>
        <button type="button" @click=${() => controller.work(() => controller.seek(hour))}>
          <span>Hour ${hour}</span>${text}
        </button>
      </li>`,
  );
  return html`<h1>Review</h1>
    <p class="verdict">${OUTCOME_NAMES[ending.outcome]}</p>
    <p class="typed" role="status">You ${endingText(ending)}. ${controller.adviserResult}</p>
    <h2>Her habit</h2>
    <p>${truthText(hunt.truth)}</p>
    ${oddsChart(controller)}
    <section class="orders" aria-label="Closest chances">
      <h2>Closest chances</h2>
      ${
        chances.length > 0
          ? html`<ul>
              ${chances}
            </ul>`
          : html`<p>${NO_CLOSE_CHANCE}</p>`
      }
    </section>
    <div class="buttons">
      ${button(controller, REVIEWING.share, 'Copy a link to this seed', { className: 'wide' })}
      ${button(controller, REVIEWING.again, 'New hunt', { className: 'main' })}
    </div>`;
}

export function timeline(controller: HuntController): TemplateResult {
  const seek = ({ target }: InputEvent): void =>
    controller.work(() => controller.seek((target as HTMLInputElement).valueAsNumber));
  return html`<div class="prompt">
      <p>
        Her real route is in pink, over your searches. The page's address is a link to this hunt,
        moves and all.
      </p>
    </div>
    <div class="timeline">
      ${button(controller, REVIEWING.play, controller.isRunning ? 'Pause' : 'Play it back', { className: 'play' })}
      ${button(controller, REVIEWING.earlier, '‹', { spoken: 'An hour earlier' })}
      <input
        type="range"
        aria-label="Hour"
        max=${controller.game.search.hour}
        .value=${String(Math.floor(controller.hour))}
        @input=${seek}
      />
      ${button(controller, REVIEWING.later, '›', { spoken: 'An hour later' })}
      <b>Hour ${Math.floor(controller.hour)}</b>
    </div>`;
}
