import { html, render, type TemplateResult } from 'lit-html';
import { filter, fromEvent, type Subscription } from 'rxjs';
import type { Marks } from '../../hunt/chart/marks';
import type { ChartFrame } from '../../hunt/chart/view';
import { isForBrowser } from '../input/keyboard';
import type { Services } from '../services';
import { chartFrame } from './chartFrame';
import { ChartLabels } from './chartLabels';
import { ALWAYS, button, controlFor } from './controls';
import type { HuntController } from './controller';
import { actionBar, planPad } from './planPage';
import { listenToChart, type ChartSurface } from './pointing';
import { reviewPad, timeline } from './reviewPage';

/** What a hunt needs of the 3D table. `draw` returns whether it drew in full. */
export interface HuntScene extends ChartSurface {
  draw(frame: ChartFrame): boolean;
  dispose(): void;
}

function huntPage(controller: HuntController): TemplateResult {
  const { view, isReviewing } = controller;
  return html`<section class="pad" aria-label="Signal pad">
      ${isReviewing ? reviewPad(controller) : planPad(controller)}
    </section>
    <div class="bench">${isReviewing ? timeline(controller) : actionBar(controller)}</div>
    <nav aria-label="View and menus">
      <span>Drag to pan, scroll or pinch to zoom</span>
      ${button(controller, ALWAYS.zoomOut, '−', { spoken: 'Zoom out' })}
      ${button(controller, ALWAYS.zoomIn, '+', { spoken: 'Zoom in' })}
      ${button(controller, ALWAYS.closeView, 'Close view', { isPressed: view.isFollowing })}
      ${button(controller, ALWAYS.tilt, 'Tilt', { isPressed: view.isTilted })}
      ${button(controller, ALWAYS.guide, 'Guide')} ${button(controller, ALWAYS.menu, 'Menu')}
    </nav>`;
}

/** One hunt on the plotting table, from its first turn to its review. */
export class HuntSession {
  private readonly root = document.body.appendChild(document.createElement('main'));
  private readonly page: HTMLElement;
  private readonly labels: ChartLabels;
  private readonly input: Subscription;

  constructor(
    private readonly services: Pick<Services, 'dialogs'> & { canvas: HTMLElement },
    private readonly scene: HuntScene,
    private readonly print: Marks,
    private readonly controller: HuntController,
    onDispose: () => void,
  ) {
    this.root.className = 'hunt';
    const layer = this.root.appendChild(document.createElement('div'));
    Object.assign(layer, { className: 'lettering', ariaHidden: 'true' });
    this.labels = new ChartLabels(layer);
    this.page = this.root.appendChild(document.createElement('div'));
    // Enter must go on to place the action in hand, and not press the last button again.
    this.page.addEventListener('click', ({ detail, target }) => {
      const isPick = (target as Element).closest('.actions') !== null;
      if (detail > 0 || isPick) (document.activeElement as HTMLElement | null)?.blur();
    });

    this.input = listenToChart(services.canvas, scene, controller);
    const keys$ = fromEvent<KeyboardEvent>(window, 'keydown').pipe(
      filter((event) => !services.dialogs.isOpen && !isForBrowser(event)),
    );
    this.input.add(keys$.subscribe((event) => this.keyDown(event)));
    this.input.add(onDispose);
  }

  frame(dtS: number): boolean {
    const { controller, scene } = this;
    if (!this.services.dialogs.isOpen) controller.advance(dtS);
    const frame = chartFrame(controller, dtS);
    const isReady = scene.draw(frame);
    this.labels.show([...frame.marks.labels, ...this.print.labels], scene);
    this.root.ariaBusy = String(controller.isTurnPlaying);
    // The page would give away the end of a turn that is still playing.
    if (controller.isStale && !controller.isTurnPlaying) {
      controller.isStale = false;
      render(huntPage(controller), this.page);
    }
    return isReady;
  }

  dispose(): void {
    this.input.unsubscribe();
    this.root.remove();
    this.scene.dispose();
  }

  private keyDown(event: KeyboardEvent): void {
    const control = controlFor(this.controller, event.code);
    if (!control) return;
    event.preventDefault();
    if (!event.repeat || control.repeats)
      this.controller.work((controller) => control.work(controller, event.shiftKey));
  }
}
