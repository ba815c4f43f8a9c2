import type { LonLat } from '../../core/gap';
import { PATROL_POINTS, ROUTES } from '../fleet';
import { gridBearingDeg, spotAt, spotOf, type Spot } from '../plane';
import { SHORES } from '../sea';
import { GAPS, HUNT, SUBMARINE } from '../tuning';
import { contourFigures } from './depths';
import { faded, INKS, Marks, type Ink, type Label } from './marks';

const SHORE_INK: Ink = [0.93, 0.86, 0.64, 0.9];
const MERIDIANS = {
  fromDeg: -36,
  toDeg: 8,
  stepDeg: 2,
  labelledFromDeg: -16,
  labelledEveryDeg: 4,
  labelLatitudeDeg: 60.6,
};
const PARALLELS = { fromDeg: 58, toDeg: 71, stepDeg: 1, labelledEastNm: 328 };

const NAMES: readonly [text: string, place: LonLat, style: Label['style']][] = [
  ['Iceland', [-17.6, 64.95], 'land'],
  ['Greenland', [-31, 68.55], 'land'],
  ['Faroes', [-8.7, 62.15], 'gap'],
  ['Shetland', [-1.5, 61.05], 'gap'],
  ['Norwegian Sea', [-3.2, 66.55], 'sea'],
  ['North Atlantic', [-14.5, 61.7], 'sea'],
];

function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
}

function printGraticule(marks: Marks): void {
  const nib = { ink: faded(INKS.print, 0.2), widthPx: 1 };
  const longitudes = steps(MERIDIANS.fromDeg, MERIDIANS.toDeg, MERIDIANS.stepDeg);
  const latitudes = steps(PARALLELS.fromDeg, PARALLELS.toDeg, PARALLELS.stepDeg);
  for (const longitude of longitudes) {
    marks.path(
      latitudes.map((latitude) => spotOf([longitude, latitude])),
      nib,
    );
    if (
      longitude >= 0 ||
      longitude < MERIDIANS.labelledFromDeg ||
      longitude % MERIDIANS.labelledEveryDeg !== 0
    )
      continue;
    const spot = spotOf([longitude, MERIDIANS.labelLatitudeDeg]);
    marks.labels.push({ spot, text: `${-longitude}°W`, style: 'scale' });
  }
  for (const latitude of latitudes) {
    marks.path(
      longitudes.map((longitude) => spotOf([longitude, latitude])),
      nib,
    );
    const line = steps(MERIDIANS.fromDeg, MERIDIANS.toDeg, 0.25).map((longitude) =>
      spotOf([longitude, latitude]),
    );
    const spot = line.find(({ xNm }) => xNm > PARALLELS.labelledEastNm) ?? line[0];
    marks.labels.push({ spot, text: `${latitude}°N`, style: 'scale' });
  }
}

function printRoute(marks: Marks, route: readonly Spot[], gap: number): void {
  const nib = { ink: faded(INKS.danger, 0.8), widthPx: 1.5 };
  const [before, exit] = route.slice(-2);
  const courseDeg = gridBearingDeg(before, exit);
  const { name, share } = GAPS[gap];
  marks.path(route, { ...nib, dashPx: 5 });
  marks.path([spotAt(exit, courseDeg + 155, 7), exit, spotAt(exit, courseDeg - 155, 7)], nib);
  marks.ring(exit, SUBMARINE.escapedWithinNm, nib, 0.14);
  // The Denmark Strait lies off the first view, so its name goes where its route begins.
  const spot = route.length > 2 ? route[0] : spotAt(exit, 270, SUBMARINE.escapedWithinNm + 40);
  marks.labels.push({
    spot,
    text: `${name}\n${100 * share}% go this way`,
    style: 'gap',
    downPx: route.length > 2 ? 22 : 0,
  });
}

/** What is printed on the chart for a whole hunt. */
export function printChart(datum: Spot): Marks {
  const marks = new Marks();
  for (const shore of SHORES) marks.path([...shore, shore[0]], { ink: SHORE_INK, widthPx: 1.1 });
  ROUTES.forEach((route, gap) => printRoute(marks, route, gap));
  const nib = { ink: INKS.print, widthPx: 1.2 };
  for (const point of PATROL_POINTS) {
    marks.path(
      [0, 90, 180, 270, 0].map((gridDeg) => spotAt(point, gridDeg, 3.5)),
      nib,
    );
    marks.labels.push({ spot: point, text: 'Patrol point', style: 'point', downPx: 17 });
  }
  marks.ring(datum, HUNT.datumRadiusNm, { ...nib, dashPx: 2.5 });
  marks.cross(datum, 3, 0, nib);
  marks.labels.push({ spot: datum, text: 'Datum', style: 'point', downPx: -16 });
  marks.labels.push(...NAMES.map(([text, place, style]) => ({ spot: spotOf(place), text, style })));
  printGraticule(marks);
  marks.labels.push(...contourFigures());
  return marks;
}
