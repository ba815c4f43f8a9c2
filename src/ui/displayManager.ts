import type { Display, Scenes } from './display';
import type { Dialogs } from './menus/dialogs';
import { messageOf } from './menus/plainPages';
import { loadingPage, troublePage } from './menus/titlePages';
import { keepForOffline } from './offline';
import type { Destinations } from './navigation';
import type { Router } from './router';

const RETRY_MS = 2000;

const NO_WEBGL =
  'Flaming Datum draws its boat with WebGL 2, which this browser does not offer. Turn on ' +
  'hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.';
const WEBGL_WITHDRAWN =
  'The browser has taken its graphics away, and is not yet giving them back. The game keeps asking, ' +
  'and will go on by itself. A patrol under way is paused, and a reload finds it under Continue.';

function announceReady(): void {
  document.body.dataset.ready = '';
  performance.mark('ready');
  // Only now, so that the rest of the site does not compete with what the first scene needs.
  keepForOffline();
}

/** Keeps a display under the router's scene, through lost WebGL contexts and changes of quality. */
export class DisplayManager {
  private display: Display | null = null;
  /** Counts the tries at a display, so that one which has been overtaken can tell. */
  private attempt = 0;
  private hasHadContext = false;
  /** From the loss of one display until the next has drawn. What the old one had begun may fail meanwhile. */
  isReplacing = false;

  constructor(
    /** Gives null if the browser refuses a context. */
    private readonly create: () => Promise<Display | null>,
    private readonly router: Router<Destinations, Scenes>,
    private readonly dialogs: Dialogs,
    private readonly onFrameError: (error: unknown) => void,
  ) {}

  rebuild(): void {
    this.stop();
    this.isReplacing ||= this.display !== null;
    this.display?.dispose();
    this.display = null;
    const { attempt } = this;
    const isCurrent = (): boolean => attempt === this.attempt;
    this.build(isCurrent).catch((error) => {
      if (!isCurrent()) return;
      if (this.display?.isLost()) this.rebuild();
      else this.dialogs.show(troublePage('Cannot sail', messageOf(error)));
    });
  }

  /** Ends the scene, and leaves its last picture up. */
  stop(): void {
    this.attempt++;
    this.display?.stop();
    this.router.detach();
  }

  private async build(isCurrent: () => boolean): Promise<void> {
    const showProgress = (share: number): void => {
      if (isCurrent()) this.dialogs.show(loadingPage(share));
    };
    const display = await this.obtain(isCurrent);
    if (!display) return;
    this.display = display;
    this.hasHadContext = true;
    display.canvas.addEventListener('webglcontextlost', () => isCurrent() && this.rebuild());
    showProgress(0);
    const scenes = await display.load(showProgress);
    if (!isCurrent()) return;
    this.router.attach(scenes);
    display.run((dtS) => this.frame(dtS));
  }

  private frame(dtS: number): boolean {
    try {
      if (!this.router.frame(dtS)) return false;
    } catch (error) {
      // The context may go in mid-frame, before its event has come.
      if (this.display?.isLost()) this.rebuild();
      else this.onFrameError(error);
      return false;
    }
    this.isReplacing = false;
    if (!('ready' in document.body.dataset)) announceReady();
    return true;
  }

  /** After a crash of its graphics, a browser may refuse new contexts for a while. */
  private async obtain(isCurrent: () => boolean): Promise<Display | null> {
    while (isCurrent()) {
      const display = await this.create();
      if (display && isCurrent()) return display;
      display?.dispose();
      if (!isCurrent()) break;
      this.dialogs.show(
        this.hasHadContext
          ? troublePage('The picture is lost', WEBGL_WITHDRAWN)
          : troublePage('No WebGL 2', NO_WEBGL),
      );
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return null;
  }
}
