import { render } from 'lit-html';
import { filter, fromEvent, type Subscription } from 'rxjs';
import { actionAt } from '../../replay/action';
import type { Playback } from '../../replay/playback';
import { TableView, type TableFrame, type TableSight } from '../../replay/tableView';
import type { ViewPx } from '../../stations/conn/presence';
import { isForBrowser } from '../input/keyboard';
import type { Services } from '../services';
import { listenToTable } from '../tableGestures';
import { controlFor, type ReplayController } from './controls';
import { replayHud } from './replayHud';
import { NameTags } from './nameTags';
import { Transport } from './transport';
import '../styles/table.css';

/** What a replay session needs of the 3D table. */
export interface TableScene {
  draw(frame: TableFrame): TableSight;
  dispose(): void;
}

export interface ReplayExits {
  takeCommand(timeS: number): void;
  exportReplay(): void;
  leave(): void;
}

const ORBIT_DEG_PER_HEIGHT = 150;
/** The table is about this many view heights wide. */
const TABLE_HEIGHTS = 1.1;
const HUD_INTERVAL_S = 0.1;

/** One replay on the plotting table, with its timeline, story and controls. */
export class ReplaySession {
  private readonly controller: ReplayController;
  private readonly root = document.body.appendChild(document.createElement('main'));
  private readonly page: HTMLElement;
  private readonly tags: NameTags;
  private readonly input: Subscription;
  private pointerPx: ViewPx | null = null;
  private sinceHudS = Infinity;
  private remPx = 16;

  constructor(
    private readonly services: Pick<Services, 'dialogs' | 'bindings'> & { canvas: HTMLElement },
    private readonly scene: TableScene,
    playback: Playback,
    exits: ReplayExits,
  ) {
    const [transport, view] = [new Transport(playback), new TableView()];
    const overlays = { belief: true, hunt: true, why: true };
    this.controller = {
      ...exits,
      playback,
      transport,
      view,
      overlays,
      takeCommand: () => exits.takeCommand(transport.timeS),
    };

    this.root.className = 'table';
    const layer = this.root.appendChild(document.createElement('div'));
    layer.className = 'tags';
    this.tags = new NameTags(layer);
    this.page = this.root.appendChild(document.createElement('div'));
    // A clicked button must not keep the focus, or Space would press it again instead of pausing.
    this.page.addEventListener(
      'click',
      ({ detail }) => detail > 0 && (document.activeElement as HTMLElement | null)?.blur(),
    );

    this.input = listenToTable(services.canvas, {
      drag: (right, down) => view.orbit(right * ORBIT_DEG_PER_HEIGHT, down * ORBIT_DEG_PER_HEIGHT),
      slide: (right, down) => view.pan(right / TABLE_HEIGHTS, down / TABLE_HEIGHTS),
      zoom: (factor) => view.zoom(factor),
      hover: (pointerPx) => (this.pointerPx = pointerPx),
    });
    const keys$ = fromEvent<KeyboardEvent>(window, 'keydown').pipe(
      filter((event) => !services.dialogs.isOpen && !isForBrowser(event)),
    );
    this.input.add(keys$.subscribe((event) => this.keyDown(event)));
  }

  frame(dtS: number): boolean {
    const { playback, transport, view, overlays } = this.controller;
    if (!this.services.dialogs.isOpen) transport.advance(dtS);
    const { timeS } = transport;
    const bodies = playback.bodiesAt(timeS);
    const pace = transport.isPlaying ? transport.pace : 1;
    const sight = this.scene.draw({
      timeS,
      pace,
      bodies,
      framing: view.advance(bodies[0], actionAt(playback, bodies, timeS), dtS),
      showsBelief: overlays.belief,
      showsHunt: overlays.hunt,
    });

    this.sinceHudS += dtS;
    if (this.sinceHudS >= HUD_INTERVAL_S) {
      this.sinceHudS = 0;
      this.remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);
      render(replayHud(this.controller, sight, this.services.bindings), this.page);
    }
    this.tags.show(sight, this.pointerPx, this.remPx);
    return sight.isReady;
  }

  dispose(): void {
    this.input.unsubscribe();
    this.root.remove();
    this.scene.dispose();
  }

  private keyDown(event: KeyboardEvent): void {
    const control = controlFor(this.services.bindings.idFor(event.code, 'table'), event.shiftKey);
    if (!control) return;
    event.preventDefault();
    this.sinceHudS = Infinity;
    if (!event.repeat || event.code !== 'Escape') control.work(this.controller);
  }
}
