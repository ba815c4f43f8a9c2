/** The usual system setting for a double click. */
const DOUBLE_CLICK = { withinMs: 500, withinPx: 4 } as const;
/** Buttons whose act must not be done twice, nor be followed by whatever takes their place. */
const ONCE = 'dialog button, button[data-once]';

const isOnce = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(ONCE) !== null;

/** Makes a double click one act, and a held Enter one press. */
export function guardAgainstDoubleClicks(): void {
  let last: MouseEvent | null = null;
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    isRepeat: (event: WindowEventMap[Name]) => boolean,
  ): void =>
    window.addEventListener(
      name,
      (event) => {
        if (!isRepeat(event)) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      },
      { capture: true },
    );
  const isSecondClick = (event: MouseEvent): boolean =>
    event.detail > 1 && (last !== null || isOnce(event));

  listen('mousedown', isSecondClick);
  listen('click', (event) => {
    if (event.detail === 1) last = isOnce(event) ? event : null;
    return isSecondClick(event);
  });
  // Scenes listen to pointer events, which do not count their clicks.
  listen(
    'pointerdown',
    (event) =>
      event.target instanceof HTMLCanvasElement &&
      last !== null &&
      event.timeStamp - last.timeStamp < DOUBLE_CLICK.withinMs &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <
        DOUBLE_CLICK.withinPx,
  );
  listen('keydown', (event) => event.repeat && event.key === 'Enter' && isOnce(event));
}
