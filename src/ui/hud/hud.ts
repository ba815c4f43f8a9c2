import { html, nothing, render, type TemplateResult } from 'lit-html';
import { STATION_IDS } from '../../core/stationIds';
import { mpsToKnots } from '../../core/units';
import { bearingText, countText } from '../../core/words';
import { actionById } from '../../stations/actions';
import { dangerOf } from '../../stations/conn/danger';
import { lessonTextAt } from '../../stations/conn/lesson';
import type { KeyNamer } from '../../stations/conn/presence';
import type { Lesson } from '../../stations/conn/state';
import { ROSTER } from '../../stations/crew/roster';
import type { CrewCall } from '../../stations/crew/state';
import { hullPercentShown } from '../../stations/damage-control/duties';
import { EYEPIECE_BUTTONS } from '../../stations/periscope/actions';
import type { Post } from '../../stations/post';
import { readingsAt } from '../../stations/readings';
import type { View } from '../../stations/state';
import { objectiveItems } from '../menus/patrolPages';

const TAB_NAMES: Readonly<Record<Post, string>> = {
  sonar: 'Sonar',
  'fire-control': 'Fire control',
  helm: 'Helm',
  ballast: 'Ballast',
  radio: 'Radio',
  'damage-control': 'Damage',
  plot: 'Plot',
  periscope: 'Scope',
};
const POSTS: readonly Post[] = [...STATION_IDS, 'periscope'];
const CALLS_KEPT = 30;
const SOUND_CAPTIONS_SHOWN = 3;
const SOUND_CAPTION_MS = 3000;
const TOLD_MS = 6000;

export interface HudState {
  view: View;
  post: Post | null;
  compression: number;
  isRunningOn: boolean;
  paused: boolean;
}

function boatState(view: View): TemplateResult {
  const { boat, score } = view;
  const danger = dangerOf(view);
  const hullPercent = hullPercentShown(boat);
  const figures = [
    [`${bearingText(boat.headingDeg)}°`, ''],
    [`${Math.round(mpsToKnots(boat.speedMps))} kt`, ''],
    [`${Math.round(boat.depthM)} m`, ''],
    [`${countText(score.tonnageGrt)} tons`, 'tonnage'],
    [`Hull ${hullPercent}%`, hullPercent < 100 ? 'hurt' : ''],
  ];
  return html`<strong class="danger ${danger?.isGrave ? 'grave' : ''}" role="status"
      >${danger?.name ?? nothing}</strong
    >
    <output aria-live="off" aria-label="Course, speed, depth, tonnage and hull"
      >${figures.map(([text, style]) => html`<span class=${style}>${text}</span> `)}</output
    >`;
}

/** While the image is split, the mark is the captain's own, and is on the stadimeter's pad. */
const eyepieceButtons = ({ periscope }: View): string[] =>
  EYEPIECE_BUTTONS.filter((id) => id !== 'scope-mark' || !periscope.split.isIn);

/** The HUD: the strip across the top of a patrol, and the same news in words for a screen reader. */
export class Hud {
  private readonly root = document.body.appendChild(document.createElement('div'));
  private readonly calls = document.body.appendChild(document.createElement('div'));
  private told = { text: '', untilMs: 0 };
  private heard: { text: string; untilMs: number }[] = [];

  constructor(
    private readonly keyName: KeyNamer,
    private readonly perform: (actionId: string) => void,
    private readonly openMenu: () => void,
  ) {
    this.calls.className = 'unseen';
    this.calls.role = 'log';
    // A clicked button must not keep the focus, or Space would press it again instead of pinging.
    this.root.addEventListener('mousedown', (event) => event.preventDefault());
  }

  announce({ speaker, text }: CrewCall): void {
    const line = this.calls.appendChild(document.createElement('p'));
    line.textContent = `${ROSTER[speaker].post}: ${text}`;
    if (this.calls.childElementCount > CALLS_KEPT) this.calls.firstElementChild?.remove();
  }

  /** Why running on has stopped. */
  tell(reason: string): void {
    this.told = { text: reason, untilMs: performance.now() + TOLD_MS };
  }

  /** A caption for a sound. One that is already up stays a little longer. */
  hear(text: string): void {
    const others = this.heard.filter((caption) => caption.text !== text);
    this.heard = [...others, { text, untilMs: performance.now() + SOUND_CAPTION_MS }].slice(
      -SOUND_CAPTIONS_SHOWN,
    );
  }

  show({ view, post, compression, isRunningOn, paused }: HudState): void {
    this.heard = this.heard.filter(({ untilMs }) => untilMs > performance.now());
    const tabs = POSTS.map((each) =>
      this.button(`go-${each}`, TAB_NAMES[each], each === post, each === view.lesson?.post),
    );
    render(
      html`<nav class="hud" aria-label="Stations and time">
          <div class="posts">${tabs}${post ? this.button('take-or-leave', 'Walk') : nothing}</div>
          ${boatState(view)}
          <div class="time">
            ${this.paceButton('time-slower', '−')}
            <span class="pace ${compression > 1 || isRunningOn ? 'fast' : ''}"
              >${isRunningOn ? '»' : `×${compression}`}</span
            >
            ${this.paceButton('time-faster', '+')}${this.paceButton('run-on', '»')}
            ${this.button('wheel', 'Orders')}${this.button('key-card', 'Keys')}
            <button type="button" @click=${this.openMenu}>Menu</button>
          </div>
        </nav>
        ${post === 'periscope' ? html`<nav class="handles" aria-label="Periscope">${eyepieceButtons(view).map((id) => this.button(id))}</nav>` : nothing}
        <ul class="aims">
          ${post === null ? objectiveItems(view) : nothing}${this.heard.map(({ text }) => html`<li class="heard">[${text}]</li>`)}
        </ul>
        <p class="run-on" role="status">${this.runOnText(isRunningOn)}</p>
        <p class="unseen" role="status" data-lesson>
          ${view.lesson ? this.spelledOut(view.lesson, post) : nothing}
        </p>
        ${paused ? html`<div class="paused">${this.button('pause', 'Paused: the crew takes no orders')}</div>` : nothing}
        ${post && post !== 'periscope' ? this.readings(post, view) : nothing}`,
      this.root,
    );
  }

  dispose(): void {
    this.root.remove();
    this.calls.remove();
  }

  private button(
    actionId: string,
    label = actionById(actionId).label,
    isCurrent = false,
    isWanted = false,
  ): TemplateResult {
    const key = this.keyName(actionId);
    return html`<button
      type="button"
      data-action=${actionId}
      aria-current=${isCurrent}
      class=${isWanted ? 'wanted' : ''}
      @click=${() => this.perform(actionId)}
    >
      ${key ? html`<kbd>${key}</kbd>` : nothing}${label}
    </button>`;
  }

  private runOnText(isRunningOn: boolean): string | typeof nothing {
    if (isRunningOn) return 'Running on. Any order stops it.';
    return this.told.untilMs > performance.now() ? `${this.told.text}.` : nothing;
  }

  private spelledOut(lesson: Lesson, post: Post | null): string {
    return `${lesson.heading}: ${lessonTextAt(lesson, post).replace(/\{(.+?)\}/g, (_braces, id: string) => `(${this.keyName(id)})`)}`;
  }

  private paceButton(actionId: string, sign: string): TemplateResult {
    const { label } = actionById(actionId);
    return html`<button
      type="button"
      data-action=${actionId}
      aria-label=${label}
      title=${label}
      @click=${() => this.perform(actionId)}
    >
      ${sign}
    </button>`;
  }

  private readings(station: Exclude<Post, 'periscope'>, view: View): TemplateResult {
    const rows = readingsAt(station, view).map(
      ({ id, name, value }) =>
        html`<dt>${name}</dt>
          <dd data-instrument=${id}>${value}</dd>`,
    );
    return html`<dl class="unseen" data-station=${station}>${rows}</dl>`;
  }
}
