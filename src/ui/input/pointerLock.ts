import { filter, firstValueFrom, fromEvent, merge, tap, type Observable } from 'rxjs';

/** Some browsers send the Esc that ended the lock as a key too, just before or after. */
const ESCAPE_ECHO_MS = 250;

/** The mouse as the walker's head. Safari on iOS has no lock at all. */
export class PointerLock {
  /** The player has taken the mouse back, with Esc or by leaving the window. */
  readonly broken$: Observable<unknown>;
  private isGivingUp = false;
  /** Locking and unlocking each take a moment, in which the game may change its mind. */
  private isExitPending = false;
  private brokenAtMs = -Infinity;
  private escapeReleased: Promise<unknown> | null = null;

  constructor(private readonly canvas: HTMLElement) {
    this.broken$ = fromEvent(document, 'pointerlockchange').pipe(
      filter(() => {
        const isOurDoing = this.isGivingUp || this.isExitPending;
        this.isExitPending = false;
        return !this.isLocked && !isOurDoing;
      }),
      tap((event) => (this.brokenAtMs = event.timeStamp)),
    );
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  /** Whether an Esc is the browser's own, for ending the lock. */
  owns(escape: KeyboardEvent): boolean {
    return this.isLocked || escape.timeStamp - this.brokenAtMs < ESCAPE_ECHO_MS;
  }

  /**
   * Chromium ends a lock once the page has let Esc's keyup pass. So a lock that is asked for while
   * Esc is down waits for that keyup, and keeps it from the browser.
   */
  noteEscapeDown(): void {
    const up$ = fromEvent<KeyboardEvent>(window, 'keyup').pipe(
      filter(({ code }) => code === 'Escape'),
      tap((event) => event.preventDefault()),
    );
    this.escapeReleased ??= firstValueFrom(merge(up$, fromEvent(window, 'blur'))).then(
      () => (this.escapeReleased = null),
    );
  }

  take(): void {
    this.isGivingUp = false;
    if (this.escapeReleased)
      return void this.escapeReleased.then(() => this.isGivingUp || this.take());
    // It is refused for a second or so after Esc. Dragging still looks round, and a click asks again.
    Promise.resolve(this.canvas.requestPointerLock?.()).then(
      () => this.isGivingUp && this.giveUp(),
      () => undefined,
    );
  }

  giveUp(): void {
    this.isGivingUp = true;
    if (!this.isLocked) return;
    this.isExitPending = true;
    document.exitPointerLock();
  }
}
