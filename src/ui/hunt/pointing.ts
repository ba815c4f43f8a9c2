import { fromEvent, type Subscription } from 'rxjs';
import { distanceNm, type Spot } from '../../hunt/plane';
import type { ViewPx } from '../../stations/conn/presence';
import { listenToTable } from '../tableGestures';
import type { HuntController } from './controller';

/** A press that strays further than this is a drag. */
const CLICK_PX = 6;
/** A second tap this near the first, as a share of the table's width, places what the first previewed. */
const SAME_TAP_SHARE = 0.025;
const ORBIT_DEG_PER_HEIGHT = 150;
/** A trackpad sends a stream of small wheel events, which must add up to this to turn a line. */
const WHEEL_NOTCH_PX = 50;

export interface ChartSurface {
  spotAt(across: number, down: number): Spot;
  inView(spot: Spot): [across: number, down: number] | null;
}

/** A mouse previews by hovering and places by clicking; a finger does one with each of two taps. */
export function listenToChart(
  canvas: HTMLElement,
  surface: ChartSurface,
  controller: HuntController,
): Subscription {
  const spotAt = ([xPx, yPx]: ViewPx): Spot => surface.spotAt(xPx / innerWidth, yPx / innerHeight);
  const onTable = (spot: Spot): Spot | null => (surface.inView(spot) ? spot : null);
  let pointerPx: ViewPx = [0, 0];
  let pressPx: ViewPx | null = null;
  let tapped: Spot | null = null;
  let isMouse = true;
  let wheelPx = 0;
  const underMouse = (): Spot | null => onTable(spotAt(pointerPx));

  function drag(right: number, down: number): void {
    if (pressPx) return;
    const [xPx, yPx] = pointerPx;
    controller.view.drag(
      spotAt([xPx - right * innerHeight, yPx - down * innerHeight]),
      spotAt(pointerPx),
    );
    controller.isStale = true;
  }

  function follow(event: PointerEvent): void {
    pointerPx = [event.clientX, event.clientY];
    isMouse = event.pointerType === 'mouse';
    if (event.type === 'pointerdown')
      pressPx = event.isPrimary && event.button === 0 ? pointerPx : null;
    if (pressPx && Math.hypot(pointerPx[0] - pressPx[0], pointerPx[1] - pressPx[1]) > CLICK_PX)
      pressPx = null;
    if (isMouse) controller.aimAt(underMouse);
  }

  function release(): void {
    const spot = pressPx && onTable(spotAt(pressPx));
    pressPx = null;
    if (!spot || controller.isReviewing) return;
    const nearNm = SAME_TAP_SHARE * controller.view.framing.widthNm;
    const isAimed = isMouse || !controller.tool || (tapped && distanceNm(tapped, spot) < nearNm);
    tapped = isAimed ? null : spot;
    if (controller.isTurnPlaying) controller.work(() => undefined);
    else controller.work(() => (isAimed ? controller.place() : controller.aimAt(() => spot)));
  }

  function turnLine(event: WheelEvent): void {
    if (controller.tool !== 'line' || event.ctrlKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    wheelPx += inPixels ? event.deltaY : event.deltaY * WHEEL_NOTCH_PX;
    if (Math.abs(wheelPx) < WHEEL_NOTCH_PX) return;
    controller.work(() => controller.turnLine(Math.sign(wheelPx)));
    wheelPx = 0;
  }

  const subscription = listenToTable(canvas, {
    drag,
    slide(right, down) {
      if (!isMouse) return drag(right, down);
      controller.work(({ view }) =>
        view.orbit(right * ORBIT_DEG_PER_HEIGHT, down * ORBIT_DEG_PER_HEIGHT),
      );
    },
    zoom: (factor) =>
      controller.work(({ view }) => view.zoom(factor, isMouse ? spotAt(pointerPx) : undefined)),
    hover: () => undefined,
  });
  // These capture, so that they come before the table's own gestures.
  const first = <Type extends Event>(name: string, handle: (event: Type) => void): void =>
    subscription.add(
      fromEvent<Type>(canvas, name, { capture: true, passive: false }).subscribe(handle),
    );
  first('pointerdown', follow);
  first('pointerleave', () => controller.dropAim(underMouse));
  first('pointermove', follow);
  first('pointerup', release);
  first('wheel', turnLine);
  return subscription;
}
