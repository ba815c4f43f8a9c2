import { html, nothing, type TemplateResult } from 'lit-html';
import { clamp } from '../core/numbers';
import { MODEL_NAMES, MODELS, type ModelName } from '../procedural/catalogue';
import type { Point, Progress } from '../procedural/modelling';
import type { Dialogs } from './menus/dialogs';
import type { Session } from './router';
import { download } from './storage/download';
import './styles/gallery.css';

interface Exhibit {
  bytes: Uint8Array;
  sizeM: Point;
  triangles: number;
  clips: readonly string[];
}

/** What the Models page needs of its 3D scene. `main.ts` hands it over. */
export interface GalleryScene {
  /** Null if another model was asked for meanwhile. */
  show(name: ModelName, onProgress: Progress): Promise<Exhibit | null>;
  play(clip: number): void;
  turn(rightDeg: number, downDeg: number): void;
  zoom(factor: number): void;
  /** True once a model is drawn in full. */
  draw(dtS: number): boolean;
  dispose(): void;
}

const DRAG_DEG_PER_PX = 0.35;
const KEY_TURN_DEG = 12;
const ZOOM_STEP = 1.2;

const count = (value: number, digits = 0): string =>
  value.toLocaleString('en-GB', { maximumFractionDigits: digits });
const metres = (lengthM: number): string => count(lengthM, lengthM < 10 ? 2 : 0);

/** The Models page: a list of the catalogue, and the chosen model on a turntable. */
export class Gallery implements Session {
  private chosen = MODEL_NAMES[0];
  private exhibit: Exhibit | null = null;
  private share = 0;
  private trouble: string | null = null;
  private clip = 0;
  private dragPx: [x: number, y: number] | null = null;
  private readonly open = new AbortController();

  constructor(
    private readonly scene: GalleryScene,
    private readonly dialogs: Dialogs,
    private readonly onLeave: () => void,
  ) {
    window.addEventListener('keydown', (event) => this.keyDown(event), {
      signal: this.open.signal,
    });
    void this.choose(this.chosen);
  }

  frame(dtS: number): boolean {
    return this.scene.draw(dtS);
  }

  dispose(): void {
    this.open.abort();
    this.scene.dispose();
  }

  private async choose(name: ModelName): Promise<void> {
    [this.chosen, this.exhibit, this.share, this.trouble, this.clip] = [name, null, 0, null, 0];
    this.render();
    const ifStillChosen = (change: () => void): void => {
      if (this.chosen !== name || this.open.signal.aborted) return;
      change();
      this.render();
    };
    try {
      const exhibit = await this.scene.show(name, (share) =>
        ifStillChosen(() => (this.share = share)),
      );
      if (exhibit) ifStillChosen(() => (this.exhibit = exhibit));
    } catch (error) {
      ifStillChosen(() => (this.trouble = (error as Error).message));
    }
  }

  private save(): void {
    if (!this.exhibit) return;
    download(
      `${this.chosen}.glb`,
      new Blob([this.exhibit.bytes.slice()], { type: 'model/gltf-binary' }),
    );
  }

  private nextClip(): void {
    if (!this.exhibit?.clips.length) return;
    this.clip = (this.clip + 1) % this.exhibit.clips.length;
    this.scene.play(this.clip);
    this.render();
  }

  private keyDown({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey) return;
    const { scene } = this;
    const keys: Record<string, (() => unknown) | undefined> = {
      a: () => scene.turn(-KEY_TURN_DEG, 0),
      d: () => scene.turn(KEY_TURN_DEG, 0),
      w: () => scene.zoom(ZOOM_STEP),
      s: () => scene.zoom(1 / ZOOM_STEP),
      n: () => repeat || this.nextClip(),
      g: () => repeat || this.save(),
    };
    keys[key.toLowerCase()]?.();
  }

  private grab(event: PointerEvent): void {
    // The list keeps the focus.
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.dragPx = [event.clientX, event.clientY];
  }

  private drag({ clientX, clientY }: PointerEvent): void {
    if (!this.dragPx) return;
    const [fromX, fromY] = this.dragPx;
    this.scene.turn(DRAG_DEG_PER_PX * (clientX - fromX), DRAG_DEG_PER_PX * (clientY - fromY));
    this.dragPx = [clientX, clientY];
  }

  private particulars(): TemplateResult {
    if (this.trouble) return html`<p class="typed" role="alert">${this.trouble}</p>`;
    if (!this.exhibit)
      return html`<progress max="1" aria-label="Building" .value=${this.share}></progress>`;
    const { sizeM, triangles, bytes } = this.exhibit;
    return html`<dl>
      <dt>Size</dt>
      <dd>${sizeM.map(metres).join(' × ')} m</dd>
      <dt>Triangles</dt>
      <dd data-triangles>${count(triangles)}</dd>
      <dt>File</dt>
      <dd>${count(bytes.length / 1000)} kB</dd>
    </dl>`;
  }

  private render(): void {
    const clips = this.exhibit?.clips ?? [];
    const body = html`<div class="catalogue">
        ${MODEL_NAMES.map(
          (name) =>
            html`<button
              type="button"
              data-model=${name}
              aria-pressed=${name === this.chosen}
              @click=${() => this.choose(name)}
            >
              ${MODELS[name].title}
            </button>`,
        )}
      </div>
      <section class="particulars" aria-live="polite">
        <h2>${MODELS[this.chosen].title}</h2>
        ${this.particulars()}
      </section>
      <div class="deeds">
        <button type="button" aria-disabled=${!this.exhibit} @click=${() => this.save()}>
          <kbd>G</kbd> Download
        </button>
        ${clips.length > 1 ? html`<button type="button" @click=${() => this.nextClip()}><kbd>N</kbd> ${clips[this.clip]}</button>` : nothing}
        <button type="button" @click=${this.onLeave}><kbd>Esc</kbd> Back</button>
      </div>
      <div
        class="turntable"
        @pointerdown=${(event: PointerEvent) => this.grab(event)}
        @pointermove=${(event: PointerEvent) => this.drag(event)}
        @lostpointercapture=${() => (this.dragPx = null)}
        @wheel=${{ passive: true, handleEvent: ({ deltaY }: WheelEvent) => this.scene.zoom(ZOOM_STEP ** -clamp(deltaY / 100, -1, 1)) }}
      >
        <p>
          Drag or <kbd>A</kbd> <kbd>D</kbd> to turn. Scroll or <kbd>W</kbd> <kbd>S</kbd> to zoom.
        </p>
      </div>`;
    this.dialogs.show({ name: 'gallery', title: 'Models', body, back: this.onLeave });
  }
}
