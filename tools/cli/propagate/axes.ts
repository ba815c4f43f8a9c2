import { countText } from '../../../src/core/words';
import type { Canvas2d } from '../../../src/procedural/modelling';
import { font } from '../../../src/procedural/modelling/fonts';

export const INK = {
  paper: '#0d1420',
  text: '#e6edf5',
  faint: '#8b9bb0',
  rule: '#33425a',
} as const;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const TICK_PX = 6;

export function write(
  pen: Canvas2d,
  text: string,
  [x, y]: [number, number],
  align: CanvasTextAlign,
  colour: string = INK.faint,
  sizePx = 20,
): void {
  pen.font = font('legend', sizePx);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y);
}

/** Round numbers within a span, at most about so many. */
function ticksOf(from: number, to: number, most: number): number[] {
  const decade = 10 ** Math.floor(Math.log10((to - from) / most));
  const step = decade * ([1, 2, 5].find((each) => each * decade * most >= to - from) ?? 10);
  const first = Math.ceil(from / step);
  const count = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length: count }, (_, nth) => Number(((first + nth) * step).toPrecision(10)));
}

const tickText = (value: number): string =>
  Number.isInteger(value) ? countText(value) : String(value);

export function frame(pen: Canvas2d, { x, y, width, height }: Box): void {
  pen.strokeStyle = INK.rule;
  pen.lineWidth = 1;
  pen.strokeRect(x - 0.5, y - 0.5, width + 1, height + 1);
}

export function markFoot(pen: Canvas2d, box: Box, from: number, to: number, most: number): void {
  for (const value of ticksOf(from, to, most)) {
    const x = box.x + (box.width * (value - from)) / (to - from);
    write(pen, tickText(value), [x, box.y + box.height + 19], 'center');
    pen.fillRect(x, box.y + box.height, 1, TICK_PX);
  }
}

/** The values grow downward. */
export function markSide(
  pen: Canvas2d,
  box: Box,
  from: number,
  to: number,
  side: 'left' | 'right',
): void {
  for (const value of ticksOf(from, to, box.height / 40)) {
    const y = box.y + (box.height * (value - from)) / (to - from);
    if (side === 'left') write(pen, tickText(value), [box.x - 2 * TICK_PX, y], 'right');
    else write(pen, tickText(value), [box.x + box.width + 2 * TICK_PX, y], 'left');
    pen.fillRect(side === 'left' ? box.x - TICK_PX : box.x + box.width, y, TICK_PX, 1);
  }
}
