import { clamp } from '../../core/numbers';
import type { Label } from '../../hunt/chart/marks';
import { isUpright, TYPE_SCALE } from '../../procedural/palette';
import type { ChartSurface } from './pointing';

/** About what a label takes up, when the layer's type is at its designed size. */
const LETTER_PX: Readonly<Record<Label['style'], number>> = {
  land: 13,
  sea: 13,
  gap: 6.4,
  scale: 6,
  depth: 6,
  point: 6.6,
  note: 6.4,
  slip: 7,
};
const LINE_PX = 15;
const PAD_PX = 312;

interface Box {
  xPx: number;
  yPx: number;
  halfWidthPx: number;
  halfHeightPx: number;
}

const overlaps = (a: Box, b: Box): boolean =>
  Math.abs(a.xPx - b.xPx) < a.halfWidthPx + b.halfWidthPx &&
  Math.abs(a.yPx - b.yPx) < a.halfHeightPx + b.halfHeightPx;

/** The chart's lettering, as page text so that it stays sharp at any tilt. Earlier labels win the room. */
export class ChartLabels {
  private readonly slots: { element: HTMLElement; shown: string }[] = [];

  constructor(private readonly layer: HTMLElement) {}

  show(labels: readonly Label[], surface: ChartSurface): void {
    // Read once, since reading them after a label has moved makes the browser lay the page out.
    const { innerWidth, innerHeight } = window;
    const scale = parseFloat(getComputedStyle(this.layer).fontSize) / TYPE_SCALE.small;
    const padPx = isUpright(innerWidth / innerHeight) ? 0 : PAD_PX * scale;
    const isOnTable = (xPx: number, yPx: number): boolean =>
      surface.inView(surface.spotAt(xPx / innerWidth, yPx / innerHeight)) !== null;
    const taken: Box[] = [];
    for (const label of labels) {
      const place = surface.inView(label.spot);
      if (!place) continue;
      const lines = label.text.split('\n');
      const box = {
        xPx: place[0] * innerWidth,
        yPx: place[1] * innerHeight + (label.downPx ?? 0) * scale,
        halfWidthPx:
          (Math.max(...lines.map(({ length }) => length)) * LETTER_PX[label.style] * scale) / 2,
        halfHeightPx: (lines.length * LINE_PX * scale) / 2,
      };
      // A slip is always shown, so it is moved to lie wholly in the view.
      if (label.style === 'slip')
        box.xPx = clamp(box.xPx, box.halfWidthPx, innerWidth - padPx - box.halfWidthPx);
      const fits =
        label.ink || [-1, 1].every((side) => isOnTable(box.xPx + side * box.halfWidthPx, box.yPx));
      if (!fits || taken.some((other) => overlaps(box, other))) continue;
      this.put(taken.push(box) - 1, label, box);
    }
    for (const spare of this.slots.splice(taken.length)) spare.element.remove();
  }

  private put(index: number, { text, style, ink }: Label, { xPx, yPx }: Box): void {
    const slot = (this.slots[index] ??= {
      element: this.layer.appendChild(document.createElement('span')),
      shown: '',
    });
    const translate = `${Math.round(xPx)}px ${Math.round(yPx)}px`;
    const shown = `${text} ${translate} ${ink}`;
    if (slot.shown === shown) return;
    slot.shown = shown;
    const { element } = slot;
    element.className = style;
    element.textContent = text;
    element.style.translate = translate;
    element.style.color = ink ? `color(srgb ${ink.slice(0, 3).join(' ')})` : '';
  }
}
