import type { Point } from '../geometry';
import { DEPTH } from '../tuning/boat';
import { keptForPlace, type Place } from './place';
import { chartedDepthM, DETAIL_SHARE, isInshore, MADE_UP_DEPTH_M } from './seabed';

/** How far round a point `assuredDepthM` holds good. */
export const ASSURED_WITHIN_M = 2000;

const SQUARE_M = 2000;
/** From a square's middle, out to `ASSURED_WITHIN_M` beyond its sides. */
const OFFSETS_M = [-3000, -1500, 0, 1500, 3000];
/** Allows for the detail, and for a crest between two samples. */
const ASSURED_SHARE = 0.8;

const squaresOf = keptForPlace(() => new Map<number, number>());

function surveySquare(place: Place, column: number, row: number): number {
  const points = OFFSETS_M.flatMap((eastM) =>
    OFFSETS_M.map((northM) => ({
      eastM: column * SQUARE_M + eastM,
      northM: row * SQUARE_M + northM,
    })),
  );
  if (points.some((point) => isInshore(place, point))) return 0;
  return ASSURED_SHARE * Math.min(...points.map((point) => chartedDepthM(place, point)));
}

/**
 * By the chart, there is at least this much water all round a point; zero near a coast. It costs
 * one look in a table, and so spares whatever is in open water from sounding its way.
 */
export function assuredDepthM(place: Place | null, point: Point): number {
  if (place === null) return MADE_UP_DEPTH_M;
  const squares = squaresOf(place);
  const column = Math.round(point.eastM / SQUARE_M);
  const row = Math.round(point.northM / SQUARE_M);
  const key = column * 16_384 + row;
  let depthM = squares.get(key);
  if (depthM === undefined) squares.set(key, (depthM = surveySquare(place, column, row)));
  return depthM;
}

/** By the chart, allowing for its errors, the boat could lie on the bottom here. */
export function canBottomAt(place: Place | null, point: Point): boolean {
  return chartedDepthM(place, point) * (1 + DETAIL_SHARE.sea) <= DEPTH.crushM;
}
