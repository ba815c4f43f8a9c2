import { layOutTags, type Box, type Side } from '../../replay/tagLayout';
import type { PlateMm, SizeMm } from '../../stations/panel';

/** Writing keeps this clear of other writing, on every side. */
const CLEAR_MM = 9;
/** About what a pencilled letter takes up, as a share of its size. */
const LETTER_WIDTH = 0.38;
const BEYOND_MM = 1e6;

export interface Writing {
  text: string;
  sizeMm: number;
}

export interface CircleLabel extends Writing {
  centreMm: PlateMm;
  radiusMm: number;
  /** In order of preference. */
  sides: readonly Side[];
}

export function boxAbout([xMm, yMm]: PlateMm, [widthMm, heightMm]: SizeMm): Box {
  const [left, top] = [xMm - widthMm / 2, yMm - heightMm / 2];
  return { left, top, right: left + widthMm, bottom: top + heightMm };
}

export function roomFor({ text, sizeMm }: Writing): SizeMm {
  return [text.length * sizeMm * LETTER_WIDTH + 2 * CLEAR_MM, 0.7 * sizeMm + 2 * CLEAR_MM];
}

/** The middle of each label: beside its circle, on the sheet, and clear of all else. Null if none is. */
export function placeLabels(
  labels: readonly CircleLabel[],
  taken: readonly Box[],
  [widthMm, heightMm]: SizeMm,
): (PlateMm | null)[] {
  const all = boxAbout([0, 0], [BEYOND_MM, BEYOND_MM]);
  const offSheet = [
    { ...all, right: 0 },
    { ...all, bottom: 0 },
    { ...all, left: widthMm },
    { ...all, top: heightMm },
  ];
  const wanted = labels.map((label) => {
    const [width, height] = roomFor(label);
    const beside = boxAbout(label.centreMm, [2 * label.radiusMm, 2 * label.radiusMm]);
    return { beside, width, height, sides: label.sides };
  });
  return layOutTags(wanted, [...taken, ...offSheet]).map(
    (spot) => spot && [(spot.box.left + spot.box.right) / 2, (spot.box.top + spot.box.bottom) / 2],
  );
}
