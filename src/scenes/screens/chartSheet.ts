import { CHARTED, type Place } from '../../core/atlas/place';
import { shoresNear } from '../../core/atlas/shores';
import { lonLatOf, pointOf, type LonLat } from '../../core/gap';
import { METRES_PER_NAUTICAL_MILE } from '../../core/units';
import { spread } from '../../procedural/modelling/vectors';
import type { PlateMm } from '../../stations/panel';
import { paintDepths } from './chartDepths';
import { paintPaper } from './paper';
import type { Pen } from './pen';
import type { PlanView } from './planView';

const GRID_LINE = { colour: 'rgba(91, 107, 112, 0.4)', widthMm: 1 } as const;
const GRID_FIGURE = { face: 'legend', sizeMm: 18, colour: '#5b6b70' } as const;
const LAND = { fill: '#dcc487', colour: '#5a5038', widthMm: 1.2 } as const;
const NAME = { face: 'legend', sizeMm: 22, colour: '#5a6462', align: 'center' } as const;
/** The top margin is kept for the meridians' figures. */
const TOP_MARGIN_MM = 36;
/** In miles, or minutes of latitude; meridians are drawn at twice that. */
const GRID_STEPS_NM = [1, 2, 5, 10, 30, 60];
const GRID_OFFSETS = spread(-9, 9, 19).map(Math.round);

/** On a closer sheet, a name would stand far from what it names. */
const NAMED_ABOVE_NM = 50;
const PLACE_NAMES: readonly (readonly [string, LonLat])[] = [
  ['GREENLAND', [-31, 69.5]],
  ['ICELAND', [-18, 64.9]],
  ['FAROES', [-8.6, 61.85]],
  ['SHETLAND', [-1.3, 61]],
  ['SCOTLAND', [-4.2, 57]],
  ['NORWAY', [9.3, 61.6]],
  ['LOFOTEN', [12.4, 68.3]],
  ['JAN MAYEN', [-8.4, 71.35]],
  ['DENMARK STRAIT', [-27, 66.9]],
  ['NORWEGIAN SEA', [-1, 66.5]],
  ['NORTH SEA', [2.5, 56.8]],
  ['NORTH ATLANTIC', [-20, 60]],
];

type ToSheet = (lonLat: LonLat) => PlateMm;

const heightNm = (pen: Pen, plan: PlanView): number =>
  pen.heightMm / plan.mmPerM / METRES_PER_NAUTICAL_MILE;

export const gridStepNm = (pen: Pen, plan: PlanView): number =>
  GRID_STEPS_NM.find((each) => heightNm(pen, plan) / each < 6) ?? 60;

function angleText(minutes: number, hemisphere: string): string {
  const [degrees, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return `${degrees}°${rest === 0 ? '' : `${String(rest).padStart(2, '0')}'`}${hemisphere}`;
}

function paintGraticule(pen: Pen, plan: PlanView, place: Place, toSheet: ToSheet): void {
  const [centreLon, centreLat] = lonLatOf(place, plan.centre);
  const [heightMin, stepMin] = [heightNm(pen, plan), gridStepNm(pen, plan)];
  const reach = spread(-1, 1, 49);
  for (const offset of GRID_OFFSETS) {
    const latMin = (Math.round((centreLat * 60) / stepMin) + offset) * stepMin;
    const parallel = reach.map((by) => toSheet([centreLon + by * heightMin * 0.08, latMin / 60]));
    pen.line(parallel, GRID_LINE);
    const [, yMm] = parallel.find(([xMm]) => xMm > -20) ?? parallel[0];
    if (yMm - 10 > TOP_MARGIN_MM) pen.text(angleText(latMin, 'N'), [10, yMm - 10], GRID_FIGURE);

    const lonMin = (Math.round((centreLon * 30) / stepMin) + offset) * stepMin * 2;
    const meridian = reach.map((by) => toSheet([lonMin / 60, centreLat - by * heightMin * 0.012]));
    pen.line(meridian, GRID_LINE);
    const [xMm] = meridian.find(([, belowMm]) => belowMm > 0) ?? meridian[0];
    if (xMm > 0 && xMm < pen.widthMm - 70)
      pen.text(angleText(lonMin, lonMin < 0 ? 'W' : 'E'), [xMm + 5, 14], GRID_FIGURE);
  }
}

/** A made-up sea has no latitude or longitude, so its sheet is only squared. */
function paintSquares(pen: Pen, plan: PlanView): void {
  const stepM = gridStepNm(pen, plan) * METRES_PER_NAUTICAL_MILE;
  for (const offset of GRID_OFFSETS) {
    const stepped = (centreM: number): number => (Math.round(centreM / stepM) + offset) * stepM;
    const { eastM, northM } = plan.centre;
    const [xMm, yMm] = plan.at({ eastM: stepped(eastM), northM: stepped(northM) });
    pen.block([xMm, 0], [GRID_LINE.widthMm, pen.heightMm], GRID_LINE.colour);
    pen.block([0, yMm], [pen.widthMm, GRID_LINE.widthMm], GRID_LINE.colour);
  }
}

function limitOfAtlas(): LonLat[] {
  const { westDeg, eastDeg, southDeg, northDeg } = CHARTED;
  return [
    ...spread(westDeg, eastDeg, 217).map((lonDeg): LonLat => [lonDeg, southDeg]),
    ...spread(southDeg, northDeg, 21).map((latDeg): LonLat => [eastDeg, latDeg]),
    ...spread(eastDeg, westDeg, 217).map((lonDeg): LonLat => [lonDeg, northDeg]),
    ...spread(northDeg, southDeg, 21).map((latDeg): LonLat => [westDeg, latDeg]),
  ];
}

function paintRealWaters(pen: Pen, plan: PlanView, place: Place): void {
  const toSheet: ToSheet = (lonLat) => plan.at(pointOf(place, lonLat));
  const named = heightNm(pen, plan) > NAMED_ABOVE_NM ? PLACE_NAMES : [];
  const names = named.map(([name, at]) => ({ text: [...name].join(' '), atMm: toSheet(at) }));
  const underNames = names.flatMap(({ text, atMm: [xMm, yMm] }) =>
    spread(-3.5, 3.5, 7).map((byMm): PlateMm => [xMm + byMm * text.length, yMm]),
  );
  const shores = shoresNear(place, plan.centre, (0.7 * pen.widthMm) / plan.mmPerM);
  const limit = limitOfAtlas().map(toSheet);
  pen.inside(limit, () => {
    paintDepths(pen, plan, place, underNames);
    for (const shore of shores) pen.line([...shore, shore[0]].map(toSheet), LAND);
  });
  pen.line(limit, { colour: GRID_FIGURE.colour, dashMm: 8 });
  paintGraticule(pen, plan, place, toSheet);
  for (const { text, atMm } of names) pen.text(text, atMm, NAME);
}

/** The printed chart, without the navigator's pencil. It is blank beyond the atlas. */
export function paintChartSheet(pen: Pen, plan: PlanView, place: Place | null): void {
  paintPaper(pen, '#eee8d2', '#d9cfae');
  if (place) paintRealWaters(pen, plan, place);
  else paintSquares(pen, plan);
}
