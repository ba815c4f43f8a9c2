import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { countText, durationText } from '../../core/words';
import { contactSpells } from '../../replay/huntFrames';
import { OUTCOME_NAMES, type Replay, type ReplayEvent } from '../../replay/replay';
import { shownLayerM, type TableSight } from '../../replay/tableView';
import type { Bindings } from '../input/bindings';
import {
  TABLE_CONTROLS,
  type ControlName,
  type ReplayController,
  type TableControl,
} from './controls';
import { errorChart } from './errorChart';
import { theirBelief } from './theirBelief';

const MARKED: readonly ReplayEvent['kind'][] = ['launch', 'hit', 'miss', 'charges'];
const STORY_LINES = 8;

function timeline({ playback, transport }: ReplayController): TemplateResult {
  const { startS, endS } = playback.replay.summary;
  const percentOf = (durationS: number): number => (100 * durationS) / (endS - startS || 1);
  const marks = (): TemplateResult[] => [
    ...contactSpells(playback.replay).map(
      ({ fromS, toS }) =>
        html`<i
          class="held"
          style="left: ${percentOf(fromS - startS)}%; width: ${percentOf(toS - fromS)}%"
        ></i>`,
    ),
    ...playback.story
      .filter(({ kind }) => MARKED.includes(kind))
      .map(
        ({ kind, timeS, text }) =>
          html`<i
            class=${kind}
            style="left: ${percentOf(timeS - startS)}%"
            title=${text}
            @click=${() => transport.stopAt(timeS)}
          ></i>`,
      ),
  ];
  return html`<div class="timeline">
    <span class="clock">${durationText(transport.timeS)}</span>
    <div class="track">
      <div class="marks" aria-hidden="true">${guard([playback], marks)}</div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext=${durationText(transport.timeS)}
        min=${startS}
        max=${endS}
        step="any"
        .value=${String(transport.timeS)}
        @input=${({ target }: InputEvent) => transport.seek((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    <span>${durationText(endS)}</span>
    <span class="legend" aria-hidden="true"
      ><i class="launch"></i>launch<i class="hit"></i>hit<i class="miss"></i>miss<i
        class="charges"
      ></i
      >charges<i class="held"></i>they hold contact</span
    >
  </div>`;
}

/** A figure and its unit stay on one line. */
const withUnitsKept = (text: string): string => text.replace(/(\d) (?=(m|yd|kt|s)\b)/g, '$1\u00a0');

/** The latest events, newest first. Each is a way back to its moment. */
function story({ playback, transport }: ReplayController): TemplateResult {
  const told = playback.toldBy(transport.timeS);
  const lines = playback.story.slice(Math.max(0, told - STORY_LINES), told).reverse();
  const items = lines.map(
    ({ kind, timeS, text }) =>
      html`<li class=${kind}>
        <button type="button" @click=${() => transport.stopAt(timeS)}>
          <time>${durationText(timeS)}</time> ${withUnitsKept(text)}
        </button>
      </li>`,
  );
  return html`<ol class="story">
    ${items.length > 0 ? items : html`<li>Nothing has happened yet.</li>`}
  </ol>`;
}

function scalesText(replay: Replay, { gridStepNm, seabed, waterDepthM }: TableSight): string {
  const metres = (lengthM: number): string => `${countText(Math.round(lengthM))} m`;
  const layerM = shownLayerM(replay);
  const scales = [`Squares ${gridStepNm} nm`];
  if (layerM !== null) scales.push(`layer ${metres(layerM)}`);
  scales.push(`seabed ${metres(waterDepthM)}`);
  if (seabed) {
    const toScaleM = 10 * Math.floor(seabed.toScaleDepthM / 10);
    scales.push(`contours ${metres(seabed.contourM)}`, `not to scale below ${metres(toScaleM)}`);
  }
  return withUnitsKept(scales.join(' · '));
}

export function replayHud(
  controller: ReplayController,
  sight: TableSight,
  bindings: Bindings,
): TemplateResult {
  const { playback, transport, overlays } = controller;
  const { title, difficulty, outcome, tonnageGrt, isRetake } = playback.replay.summary;
  const button = (name: ControlName, face?: string): TemplateResult => {
    const { label, sign, shifts, isOn, work }: TableControl = TABLE_CONTROLS[name];
    const keyName = `${shifts ? 'Shift ' : ''}${bindings.keyName(`table-${shifts ?? name}`)}`;
    return html`<button
      type="button"
      data-control=${name}
      title="${label} (${keyName})"
      aria-label=${label}
      aria-pressed=${isOn?.(controller) ?? nothing}
      @click=${() => work(controller)}
    >
      ${sign ?? html`<kbd>${keyName}</kbd>${face ?? label}`}
    </button>`;
  };
  const buttons = (...names: ControlName[]): TemplateResult[] => names.map((name) => button(name));
  const facts = [
    DIFFICULTIES[difficulty].name,
    OUTCOME_NAMES[outcome],
    `${countText(tonnageGrt)} tons`,
    ...(isRetake ? ['taken over'] : []),
  ];

  return html`<header>
      <h1>${title}</h1>
      <p>${facts.join(' · ')}</p>
      <p>${scalesText(playback.replay, sight)}</p>
    </header>
    <p class="handling">Drag to orbit · right-drag to pan · scroll to zoom</p>
    <aside>
      <h2>${button('belief')}</h2>
      ${overlays.belief ? guard([Math.floor(transport.timeS)], () => errorChart(playback, transport.timeS)) : nothing}
      <h2>${button('hunt')}</h2>
      ${overlays.hunt ? guard([Math.floor(transport.timeS)], () => theirBelief(playback, transport.timeS)) : nothing}
      <h2>${button('why')}</h2>
      ${overlays.why ? story(controller) : nothing}
    </aside>
    <footer>
      ${timeline(controller)}
      <nav aria-label="Table">
        <span
          >${buttons('start', 'lastEvent', 'back')}${button('play', transport.isPlaying ? 'Pause' : 'Play')}${buttons('on', 'nextEvent')}</span
        >
        <span>${button('slower')}<b class="pace">×${transport.pace}</b>${button('faster')}</span>
        <span>${buttons('plan', 'side', 'oblique', 'follow', 'reset')}</span>
        <span
          >${button('flatter')}<b class="depth">Depth ×${Math.round(sight.exaggeration)}</b
          >${button('deeper')}</span
        >
        <span>${buttons('command', 'export', 'leave')}</span>
      </nav>
    </footer>`;
}
