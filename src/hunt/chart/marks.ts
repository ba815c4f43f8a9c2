import { spotAt, type Spot } from '../plane';

/** Red, green, blue and opacity, from 0 to 1. */
export type Ink = readonly [number, number, number, number];

export const INKS = {
  print: [0.62, 0.76, 0.8, 0.75],
  buoys: [0.45, 0.88, 1, 1],
  aircraft: [0.62, 0.95, 0.62, 1],
  helicopter: [0.85, 0.72, 1, 1],
  ship: [0.96, 0.96, 0.9, 1],
  contact: [1, 1, 0.55, 1],
  danger: [1, 0.36, 0.32, 1],
  truth: [1, 0.55, 0.85, 1],
} as const satisfies Record<string, Ink>;

export const faded = ([red, green, blue, opacity]: Ink, share: number): Ink => [
  red,
  green,
  blue,
  opacity * share,
];

/** Pixels are those of a view 720 high. */
export interface Nib {
  ink: Ink;
  widthPx: number;
  dashPx?: number;
}

export interface Stroke extends Nib {
  from: Spot;
  to: Spot;
}

export interface Ring extends Nib {
  centre: Spot;
  /** Its radius is the sum of these two. */
  radiusNm: number;
  radiusPx: number;
  /** The opacity of its inside, as a share of its edge's. */
  fill: number;
}

export interface Label {
  spot: Spot;
  text: string;
  style: 'land' | 'sea' | 'gap' | 'scale' | 'depth' | 'point' | 'note' | 'slip';
  ink?: Ink;
  /** How far below its place it is written. */
  downPx?: number;
}

/** All that is drawn on the chart, as data, for the table to show. */
export class Marks {
  readonly strokes: Stroke[] = [];
  readonly rings: Ring[] = [];
  readonly labels: Label[] = [];

  path(spots: readonly Spot[], nib: Nib): void {
    for (let index = 1; index < spots.length; index++)
      this.strokes.push({ from: spots[index - 1], to: spots[index], ...nib });
  }

  ring(centre: Spot, radiusNm: number, nib: Nib, fill = 0): void {
    this.rings.push({ centre, radiusNm, radiusPx: 0, fill, ...nib });
  }

  dot(centre: Spot, radiusPx: number, ink: Ink): void {
    this.rings.push({ centre, radiusNm: 0, radiusPx, fill: 1, ink, widthPx: 1 });
  }

  /** Two strokes through a place, the first on this bearing. */
  cross(centre: Spot, reachNm: number, gridDeg: number, nib: Nib): void {
    for (const armDeg of [gridDeg, gridDeg + 90])
      this.path([spotAt(centre, armDeg, -reachNm), spotAt(centre, armDeg, reachNm)], nib);
  }

  note(spot: Spot, text: string, ink: Ink, downPx: number): void {
    this.labels.push({ spot, text, style: 'note', ink, downPx });
  }
}
