import { separationDeg } from '../../core/angles';
import { overlaps, type Box } from '../../replay/tagLayout';
import type { PlateMm, SizeMm } from '../../stations/panel';
import { boxAbout, type Writing } from './chartLabels';
import { toward, type Pen } from './pen';

export const PENCIL = '#2f3136';
export const LIGHT_PENCIL = 'rgba(47, 49, 54, 0.42)';
export const RED_PENCIL = '#bb2a20';
export const BLUE_PENCIL = '#27508f';
export const VIOLET_PENCIL = '#64308c';
export const GREEN_PENCIL = '#1d6338';

const RUBBED = 'rgba(226, 228, 215, 0.88)';
const CLEAR_MM = 4;
const WAYS_DEG = [0, 45, 90, 135, 180, 225, 270, 315];

/** Holds the pencil's words back until its lines are drawn, and lets none fall on another. */
export class ChartWriter {
  private readonly placed: { writing: Writing; atMm: PlateMm; colour: string }[] = [];

  constructor(
    private readonly pen: Pen,
    readonly taken: Box[],
  ) {}

  private put(writing: Writing, atMm: PlateMm, colour: string): void {
    this.taken.push(boxAbout(atMm, this.roomFor(writing)));
    this.placed.push({ writing, atMm, colour });
  }

  /** The places round a thing at which a label would stand clear of it, from the side that is wanted. */
  around(writing: Writing, [xMm, yMm]: PlateMm, radiusMm: number, sideDeg: number): PlateMm[] {
    const [widthMm, heightMm] = this.roomFor(writing);
    const offDeg = (wayDeg: number): number => separationDeg(wayDeg, sideDeg);
    return WAYS_DEG.toSorted((first, second) => offDeg(first) - offDeg(second)).map((wayDeg) => {
      const [right, down] = toward([0, 0], wayDeg, 1).map(Math.round);
      return [xMm + right * (radiusMm + widthMm / 2), yMm + down * (radiusMm + heightMm / 2)];
    });
  }

  /** Takes the first of these places that is free and on the sheet. With none, it writes nothing. */
  fit(writing: Writing, placesMm: readonly PlateMm[], colour: string): PlateMm | undefined {
    const room = this.roomFor(writing);
    const { widthMm, heightMm } = this.pen;
    const atMm = placesMm.find((each) => {
      const box = boxAbout(each, room);
      const isOnSheet = box.left > 0 && box.top > 0 && box.right < widthMm && box.bottom < heightMm;
      return isOnSheet && !this.taken.some((other) => overlaps(box, other));
    });
    if (atMm) this.put(writing, atMm, colour);
    return atMm;
  }

  /** The print is rubbed away behind each label, so that no sounding shows through. */
  finish(): void {
    const { pen } = this;
    for (const { writing, atMm, colour } of this.placed) {
      const room = this.roomFor(writing);
      const { left, top } = boxAbout(atMm, room);
      pen.within([left, top], room, 3 * CLEAR_MM, () => pen.block([left, top], room, RUBBED));
      pen.text(writing.text, atMm, {
        face: 'pencil',
        sizeMm: writing.sizeMm,
        colour,
        align: 'center',
      });
    }
  }

  private roomFor({ text, sizeMm }: Writing): SizeMm {
    return [
      this.pen.widthOfMm(text, 'pencil', sizeMm) + 3 * CLEAR_MM,
      0.75 * sizeMm + 2 * CLEAR_MM,
    ];
  }
}
