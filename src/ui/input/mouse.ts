import { fromEvent, Subscription } from 'rxjs';
import { actionById } from '../../stations/actions';
import type { ViewPx } from '../../stations/conn/presence';
import { sectorAt, WHEEL_RADII } from '../../stations/conn/wheel';
import { interfaceHeightPx } from '../../procedural/palette';
import type { PatrolScene } from '../patrolScene';
import type { Preferences } from '../settings/preferences';
import type { PlayerInput } from './playerInput';
import type { PointerLock } from './pointerLock';

const [LEFT, RIGHT] = [0, 2];
const LOOK_DEG_PER_PX = 0.13;
/** Browsers sometimes report one wild movement as the lock begins or the cursor wraps. */
const WILDEST_MOVE_PX = 350;
/** A press that moves less than this is a click. */
const CLICK_PX = 5;
/** A right click shorter than this leaves the wheel open. */
const TAP_MS = 300;
/** A wheel's notch is about 100; a touchpad sends many small amounts. */
const SCROLL_PER_STEP = 50;

/** Routes the mouse to the wheel, the walker's head, the periscope or a panel. */
export class Mouse {
  private draggedPx: number | null = null;
  private wheelOpenedAtMs: number | null = null;
  /** The pointer on the wheel while the real one is locked, in shares of the view's height. */
  private stick: [right: number, down: number] = [0, 0];
  private scrolled = 0;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly player: PlayerInput,
    private readonly scene: PatrolScene,
    private readonly lock: PointerLock,
    private readonly preferences: Pick<Preferences, 'settings'>,
  ) {}

  listen(): Subscription {
    const subscription = new Subscription(() => this.letGo());
    const on = <Type extends Event>(
      target: EventTarget,
      name: string,
      handle: (event: Type) => void,
    ): void =>
      subscription.add(fromEvent<Type>(target, name, { passive: false }).subscribe(handle));
    on<MouseEvent>(this.canvas, 'mousedown', (event) => this.down(event));
    on<MouseEvent>(window, 'mousemove', (event) => this.move(event));
    on<MouseEvent>(window, 'mouseup', (event) => this.up(event));
    on<WheelEvent>(this.canvas, 'wheel', (event) => this.scroll(event));
    on(window, 'contextmenu', (event) => event.preventDefault());
    on(window, 'blur', () => this.letGo());
    return subscription;
  }

  private letGo(): void {
    this.draggedPx = null;
    this.scene.release();
  }

  private down(event: MouseEvent): void {
    const { presence } = this.player;
    this.point(event);
    if (presence.wheel) {
      this.chooseOnWheel();
    } else if (event.button === RIGHT) {
      this.player.perform(actionById('wheel'));
      this.wheelOpenedAtMs = event.timeStamp;
      this.stick = [0, 0];
    } else if (event.button === LEFT) {
      this.draggedPx = 0;
      if (presence.post && presence.pointerPx) this.scene.press(presence.pointerPx);
    }
  }

  private point(event: MouseEvent): void {
    const pointerPx: ViewPx = [event.clientX, event.clientY];
    this.player.presence.pointerPx = this.lock.isLocked ? null : pointerPx;
    if (!this.lock.isLocked) this.scene.move(pointerPx);
  }

  private move(event: MouseEvent): void {
    const { presence } = this.player;
    const [lastXPx, lastYPx] = presence.pointerPx ?? [event.clientX, event.clientY];
    const { isLocked } = this.lock;
    const rightPx = isLocked ? event.movementX : event.clientX - lastXPx;
    const downPx = isLocked ? event.movementY : event.clientY - lastYPx;
    if (isLocked && Math.hypot(rightPx, downPx) > WILDEST_MOVE_PX) return;
    this.point(event);
    if (this.draggedPx !== null) this.draggedPx += Math.hypot(rightPx, downPx);

    if (presence.wheel) {
      presence.wheel.highlighted = sectorAt(
        presence.wheel,
        ...this.onWheel(event, rightPx, downPx),
      );
    } else if (presence.post === null && (isLocked || this.draggedPx !== null)) {
      const { sensitivity, invertsMouse } = this.preferences.settings;
      const degPerPx = LOOK_DEG_PER_PX * sensitivity;
      this.scene.look(rightPx * degPerPx, (invertsMouse ? -downPx : downPx) * degPerPx);
    } else if (presence.post === 'periscope' && this.draggedPx !== null) {
      this.player.swingScope((-rightPx / this.canvas.clientHeight) * this.scene.scopeFieldDeg());
    }
  }

  private onWheel(event: MouseEvent, rightPx: number, downPx: number): [number, number] {
    const { clientWidth, clientHeight } = this.canvas;
    const heightPx = interfaceHeightPx(clientWidth, clientHeight);
    if (!this.lock.isLocked) {
      return [
        (event.clientX - clientWidth / 2) / heightPx,
        (event.clientY - clientHeight / 2) / heightPx,
      ];
    }
    const [right, down] = [this.stick[0] + rightPx / heightPx, this.stick[1] + downPx / heightPx];
    // Held near the hub, so that a short flick reaches any sector.
    const shortening = Math.min(1, (1.5 * WHEEL_RADII.hub) / Math.hypot(right, down));
    this.stick = [right * shortening, down * shortening];
    return this.stick;
  }

  private chooseOnWheel(): void {
    this.player.chooseOnWheel();
    this.stick = [0, 0];
  }

  private up(event: MouseEvent): void {
    if (event.button === RIGHT) return this.releaseWheel(event);
    const isClick = this.draggedPx !== null && this.draggedPx < CLICK_PX;
    const { post, pointerPx } = this.player.presence;
    this.letGo();
    if (!isClick || post !== null) return;
    const clicked = this.scene.postAt(pointerPx);
    if (clicked) this.player.goTo(clicked);
    else if (!this.lock.isLocked) this.lock.take();
  }

  private releaseWheel(event: MouseEvent): void {
    const { presence } = this.player;
    const heldMs = this.wheelOpenedAtMs === null ? null : event.timeStamp - this.wheelOpenedAtMs;
    this.wheelOpenedAtMs = null;
    if (!presence.wheel || heldMs === null) return;
    if (presence.wheel.highlighted !== null) this.chooseOnWheel();
    else if (heldMs > TAP_MS && presence.wheel.group === null) presence.wheel = null;
  }

  private scroll(event: WheelEvent): void {
    // With Ctrl it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.scrolled -= isInPixels ? event.deltaY : Math.sign(event.deltaY) * SCROLL_PER_STEP;
    if (Math.abs(this.scrolled) < SCROLL_PER_STEP) return;
    this.scene.scroll(Math.sign(this.scrolled) * (event.shiftKey ? 5 : 1));
    this.scrolled = 0;
  }
}
