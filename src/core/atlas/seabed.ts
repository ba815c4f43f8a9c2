import { lonLatOf } from '../gap';
import type { Point } from '../geometry';
import { clamp } from '../numbers';
import { atlas } from './atlas';
import { INSHORE_M } from './coast';
import { smoothAt } from './grid';
import { islandHeightM } from './highIslands';
import { CHARTED, type Place } from './place';
import { cragginessAt, roughnessAt } from './roughness';

export const MADE_UP_DEPTH_M = 3000;

/** For sounds and islands that are too small for the soundings, which take them for the other. */
const LEAST_DEPTH_M = 10;
const LEAST_HEIGHT_M = 30;
/** The land has its full height this far from the shore. */
const RISES_OVER_M = 1800;
/** The most that detail adds or takes away, as a share of the depth or the height. */
export const DETAIL_SHARE = { sea: 0.05, land: 0.7 } as const;
/** Higher land has crags of the same size. */
const CRAGGIEST_M = 700;

/** Steepest at the shore, and level where it ends. */
function shelving(share: number): number {
  return share >= 1 ? 1 : share * (2 - share);
}

const chartedLon = (lonDeg: number): number => clamp(lonDeg, CHARTED.westDeg, CHARTED.eastDeg);
const chartedLat = (latDeg: number): number => clamp(latDeg, CHARTED.southDeg, CHARTED.northDeg);

/** The charted depth at a longitude and latitude; negative on land. */
export function soundingM(lonDeg: number, latDeg: number): number {
  const { coast, heightM } = atlas();
  const lon = chartedLon(lonDeg);
  const lat = chartedLat(latDeg);
  const offshoreM = coast.offshoreM(lon, lat);
  const surveyedM = smoothAt(heightM, lon, lat);
  if (offshoreM >= 0) return Math.max(LEAST_DEPTH_M, -surveyedM) * shelving(offshoreM / INSHORE_M);
  const fullHeightM = Math.max(LEAST_HEIGHT_M, surveyedM, islandHeightM(lon, lat));
  return -fullHeightM * shelving(-offshoreM / RISES_OVER_M);
}

/** What the crew's chart knows: the seabed without its detail. Negative on land. */
export function chartedDepthM(place: Place | null, point: Point): number {
  if (!place) return MADE_UP_DEPTH_M;
  const lonLat = lonLatOf(place, point);
  return soundingM(lonLat[0], lonLat[1]);
}

/** The true depth of the water. Negative on land, where it is the height. */
export function seabedDepthM(place: Place | null, point: Point): number {
  if (!place) return MADE_UP_DEPTH_M;
  const lonLat = lonLatOf(place, point);
  const chartedM = soundingM(lonLat[0], lonLat[1]);
  if (chartedM >= 0) return chartedM * (1 + DETAIL_SHARE.sea * roughnessAt(lonLat[0], lonLat[1]));
  const cragsM = DETAIL_SHARE.land * Math.min(-chartedM, CRAGGIEST_M);
  return chartedM - cragsM * cragginessAt(lonLat[0], lonLat[1]);
}

/** On land, or where the bottom shelves toward it. */
export function isInshore(place: Place, point: Point): boolean {
  const [lonDeg, latDeg] = lonLatOf(place, point);
  return atlas().coast.offshoreM(chartedLon(lonDeg), chartedLat(latDeg)) < INSHORE_M - 1;
}
