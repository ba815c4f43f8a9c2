import type { Point } from '../../core/geometry';
import type { ConvoyReport } from '../../core/reports';

/** A bearing's place is where we stood to take it; a fix's or a convoy's is where it lay. */
export type Pencilling = Point &
  (
    | { kind: 'fix' }
    | { kind: 'bearing' | 'enemy-ping'; bearingDeg: number }
    | ({ kind: 'convoy' } & ConvoyReport)
  );

export type PencilMark = Pencilling & { tick: number };

/** The navigator's record. The tactical scope draws its fixes and ping bearings from it too. */
export interface Plot {
  track: Point[];
  marks: PencilMark[];
  /** An index into the chart's widths. */
  zoom: number;
}

export function createPlot(): Plot {
  return { track: [], marks: [], zoom: 1 };
}
