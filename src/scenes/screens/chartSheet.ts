import { lonLatOf, pointOf, type LonLat } from '../../core/gap';
import { horizontalRangeM, type Point } from '../../core/geometry';
import { lerp } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';
import { METRES_PER_NAUTICAL_MILE, metresToFathoms } from '../../core/units';
import { COASTS } from '../../hunt/shores.precomputed';
import { spread } from '../../procedural/modelling/vectors';
import { paintPaper } from './paper';
import type { Pen } from './pen';
import type { PlanView } from './planView';

const PRINT = '#5b6b70';
const SOUNDING_SPACING_MM = 88;
/** The left and top margins are kept for the graticule's figures. */
const MARGIN_MM = { left: 92, top: 36 } as const;
/** Graticule spacings, in minutes of latitude; meridians are drawn at twice that. */
const GRID_STEPS_MIN = [1, 2, 5, 10, 30, 60];

const PLACE_NAMES: readonly (readonly [string, LonLat])[] = [
  ['ICELAND', [-17.2, 64.9]],
  ['FAROES', [-7, 62.62]],
  ['SHETLAND', [-2.9, 60.95]],
  ['NORWEGIAN SEA', [-4.5, 65.2]],
  ['NORTH ATLANTIC', [-16, 61.5]],
];

const COAST_RINGS = COASTS.map((ring) => ring.map((at) => pointOf(null, at)));
const SHORE = COAST_RINGS.flatMap((ring) => ring.filter((_, index) => index % 12 === 0));
const [RIDGE_WEST, RIDGE_EAST] = [pointOf(null, [-13.6, 64.5]), pointOf(null, [-7.2, 62.2])];
const RIDGE = spread(0, 1, 40).map((share) => ({
  eastM: lerp(RIDGE_WEST.eastM, RIDGE_EAST.eastM, share),
  northM: lerp(RIDGE_WEST.northM, RIDGE_EAST.northM, share),
}));

const nearestM = (points: readonly Point[], place: Point): number =>
  points.reduce((least, point) => Math.min(least, horizontalRangeM(point, place)), Infinity);

/** Plausible, not surveyed: a ridge 450 m down, shelves along the coasts, and basins either side. */
function seabedDepthM(place: Point): number {
  const offRidgeM = 450 + 2000 * (1 - Math.exp(-((nearestM(RIDGE, place) / 190_000) ** 2)));
  const offShoreM = 60 + 2400 * (1 - Math.exp(-((nearestM(SHORE, place) / 210_000) ** 2)));
  return Math.min(offRidgeM, offShoreM);
}

/** Soundings keep their places on the sea bed, so they move with the sheet. */
function paintSoundings(pen: Pen, plan: PlanView): void {
  const stepM = SOUNDING_SPACING_MM / plan.mmPerM;
  const [first, last] = [plan.pointAt([0, pen.heightMm]), plan.pointAt([pen.widthMm, 0])];
  for (let column = Math.floor(first.eastM / stepM); column * stepM < last.eastM; column++) {
    for (let row = Math.floor(first.northM / stepM); row * stepM < last.northM; row++) {
      const [east, north, rough] = [0, 1, 2].map((nth) => uniformAt(hashKey(column, row), nth));
      const place = { eastM: (column + 0.6 * east) * stepM, northM: (row + 0.7 * north) * stepM };
      const [xMm, yMm] = plan.at(place);
      if (xMm < MARGIN_MM.left || yMm < MARGIN_MM.top) continue;
      const fathoms = Math.round(metresToFathoms(seabedDepthM(place)) * (0.95 + 0.1 * rough));
      pen.text(String(fathoms), [xMm, yMm], {
        face: 'legend',
        sizeMm: 16,
        colour: '#8a948c',
        align: 'center',
      });
    }
  }
}

function angleText(minutes: number, hemisphere: string): string {
  const [degrees, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return `${degrees}°${rest === 0 ? '' : `${String(rest).padStart(2, '0')}'`}${hemisphere}`;
}

function paintGraticule(pen: Pen, plan: PlanView): void {
  const [centreLon, centreLat] = lonLatOf(null, plan.centre);
  const heightMin = pen.heightMm / plan.mmPerM / METRES_PER_NAUTICAL_MILE;
  const stepMin = GRID_STEPS_MIN.find((each) => heightMin / each < 6) ?? 60;
  const label = { face: 'legend', sizeMm: 18, colour: PRINT } as const;
  const line = { colour: 'rgba(91, 107, 112, 0.45)', widthMm: 1 };
  const reach = spread(-1, 1, 25);
  for (let offset = -9; offset <= 9; offset++) {
    const latMin = (Math.round((centreLat * 60) / stepMin) + offset) * stepMin;
    const parallel = reach.map((by) =>
      plan.at(pointOf(null, [centreLon + by * heightMin * 0.05, latMin / 60])),
    );
    pen.line(parallel, line);
    const [, yMm] = parallel.find(([xMm]) => xMm > -20) ?? parallel[0];
    if (yMm - 10 > MARGIN_MM.top) pen.text(angleText(latMin, 'N'), [10, yMm - 10], label);

    const lonMin = (Math.round((centreLon * 30) / stepMin) + offset) * stepMin * 2;
    const meridian = reach.map((by) =>
      plan.at(pointOf(null, [lonMin / 60, centreLat - by * heightMin * 0.012])),
    );
    pen.line(meridian, line);
    const [xMm] = meridian.find(([, belowMm]) => belowMm > 0) ?? meridian[0];
    pen.text(angleText(lonMin, lonMin < 0 ? 'W' : 'E'), [xMm + 5, 14], label);
  }
}

/** The printed chart, without the navigator's pencil. */
export function paintChartSheet(pen: Pen, plan: PlanView): void {
  paintPaper(pen, '#eee8d2', '#d9cfae');
  paintSoundings(pen, plan);
  const coasts = COAST_RINGS.map((ring) => ring.map((point) => plan.at(point)));
  for (const coast of coasts) pen.line(coast, { colour: '#b7d0cf', widthMm: 16 });
  for (const coast of coasts) pen.line(coast, { fill: '#dcc487', colour: '#5a5038', widthMm: 1.2 });
  paintGraticule(pen, plan);
  for (const [name, place] of PLACE_NAMES) {
    pen.text([...name].join(' '), plan.at(pointOf(null, place)), {
      face: 'legend',
      sizeMm: 24,
      colour: '#3f4a4c',
      align: 'center',
    });
  }
}
