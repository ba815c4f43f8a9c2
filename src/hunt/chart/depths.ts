import { MID_GAP } from '../../core/atlas/place';
import { chartedDepthM } from '../../core/atlas/seabed';
import type { LonLat } from '../../core/gap';
import { METRES_PER_NAUTICAL_MILE } from '../../core/units';
import { countText } from '../../core/words';
import { between, spotOf, type Spot } from '../plane';
import { SHEET } from '../sea';
import type { Label } from './marks';

// The depths are only printed. No rule reads them.

export const CONTOURS_M = [200, 500, 1000, 2000, 3000] as const;

const CELL_NM = 2.5;
export const DEPTH_SHEET = { columns: SHEET.widthNm / CELL_NM, rows: SHEET.heightNm / CELL_NM };

/** Each runs down a slope, clear of the routes. A contour gets its figure where it crosses one. */
const FIGURE_LINES: readonly (readonly [from: LonLat, to: LonLat])[] = [
  [
    [-13.4, 65.7],
    [-3, 67.6],
  ],
  [
    [-16.2, 63.9],
    [-17, 60.9],
  ],
  [
    [-6, 62.4],
    [-2.6, 65.2],
  ],
];
const FIGURE_STEPS = 400;

function depthAtM({ xNm, yNm }: Spot): number {
  const point = { eastM: xNm * METRES_PER_NAUTICAL_MILE, northM: yNm * METRES_PER_NAUTICAL_MILE };
  return chartedDepthM(MID_GAP, point);
}

/** At the middle of each cell, in rows from the sheet's bottom left. */
export function sheetDepthsM(): number[] {
  const { columns, rows } = DEPTH_SHEET;
  return Array.from({ length: columns * rows }, (_, at) =>
    depthAtM({
      xNm: SHEET.leftNm + ((at % columns) + 0.5) * CELL_NM,
      yNm: SHEET.bottomNm + (Math.floor(at / columns) + 0.5) * CELL_NM,
    }),
  );
}

export function contourFigures(): Label[] {
  return FIGURE_LINES.flatMap(([from, to]) => {
    const spots = Array.from({ length: FIGURE_STEPS }, (_, at) =>
      between(spotOf(from), spotOf(to), at / FIGURE_STEPS),
    );
    return CONTOURS_M.flatMap((levelM): Label[] => {
      const crossing = spots.findIndex((spot) => depthAtM(spot) >= levelM);
      if (crossing <= 0) return [];
      return [{ spot: spots[crossing], text: `${countText(levelM)} m`, style: 'depth' }];
    });
  });
}
