import { contourOf, type Contour, type Lattice, type Xy } from '../../core/atlas/contours';
import type { Place } from '../../core/atlas/place';
import { chartedDepthM } from '../../core/atlas/seabed';
import { hashKey, uniformAt } from '../../core/random';
import type { PlateMm } from '../../stations/panel';
import type { Pen } from './pen';
import type { PlanView } from './planView';

const CELL_MM = 10;
const SOUNDING_SPACING_MM = 88;
const SOUNDING_INK = '#86918f';
const CONTOUR_INK = 'rgba(74, 122, 140, 0.55)';
const FIGURE_INK = '#4a7a8c';
/** Paler where the boat cannot go to her full depth, and darker where she can hardly dive. */
const SHOAL_TINTS = [
  { depthM: 200, tint: 'rgba(140, 196, 240, 0.24)' },
  { depthM: 50, tint: 'rgba(104, 174, 232, 0.3)' },
] as const;
const INTERVALS_M = [10, 20, 50, 100, 200, 500, 1000];
const MOST_CONTOURS = 7;
/** Figures keep this far from each other, and twice as far from the sheet's edges. */
const CLEAR_MM = 34;

function latticeUnder(pen: Pen, plan: PlanView, place: Place): Lattice & { depthsM: number[] } {
  const [columns, rows] = [pen.widthMm, pen.heightMm].map((mm) => Math.ceil(mm / CELL_MM) + 1);
  const depthsM = Array.from({ length: columns * rows }, (_, at) =>
    chartedDepthM(place, plan.pointAt(inMm([at % columns, Math.floor(at / columns)]))),
  );
  return { columns, rows, depthsM };
}

const inMm = ([x, y]: Xy): PlateMm => [x * CELL_MM, y * CELL_MM];

/** The edges of the tints, and the closest round depths that do not crowd the sheet. */
function contourLevelsM(leastM: number, mostM: number): number[] {
  const fromM = Math.max(0, leastM);
  const intervalM = INTERVALS_M.find((each) => (mostM - fromM) / each <= MOST_CONTOURS) ?? 1000;
  const round = Array.from(
    { length: MOST_CONTOURS },
    (_, at) => (Math.floor(fromM / intervalM) + at + 1) * intervalM,
  );
  const levels = new Set([...SHOAL_TINTS.map(({ depthM }) => depthM), ...round]);
  return [...levels].filter((levelM) => levelM > fromM && levelM < mostM);
}

function isClear(pen: Pen, [xMm, yMm]: PlateMm, taken: readonly PlateMm[]): boolean {
  const insideMm = Math.min(xMm - CLEAR_MM, yMm, pen.widthMm - xMm, pen.heightMm - yMm);
  return (
    insideMm > 1.4 * CLEAR_MM &&
    taken.every((other) => Math.hypot(other[0] - xMm, other[1] - yMm) > CLEAR_MM)
  );
}

/** Breaks the line once for its figure, and adds that to the places that are taken. */
function paintContour(pen: Pen, { strokes }: Contour, levelM: number, taken: PlateMm[]): void {
  const lines = strokes.map((stroke) => stroke.map(inMm));
  const spots = lines.map(([from]) => from).filter((spot) => isClear(pen, spot, taken));
  const spot = spots.at(Math.floor(spots.length * (0.15 + 0.5 * uniformAt(levelM))));
  const isUnderFigure = ([xMm, yMm]: PlateMm): boolean =>
    spot !== undefined && Math.abs(xMm - spot[0]) < 15 && Math.abs(yMm - spot[1]) < 9;
  pen.lines(
    lines.filter((line) => !line.some(isUnderFigure)),
    { colour: CONTOUR_INK, widthMm: 1.1 },
  );
  if (!spot) return;
  taken.push(spot);
  pen.text(String(levelM), spot, {
    face: 'legend',
    sizeMm: 17,
    colour: FIGURE_INK,
    align: 'center',
  });
}

/** Soundings keep their places on the seabed, so they move with the sheet. */
function paintSoundings(pen: Pen, plan: PlanView, place: Place, taken: PlateMm[]): void {
  const stepM = SOUNDING_SPACING_MM / plan.mmPerM;
  const [first, last] = [plan.pointAt([0, pen.heightMm]), plan.pointAt([pen.widthMm, 0])];
  const print = { face: 'legend', sizeMm: 16, colour: SOUNDING_INK, align: 'center' } as const;
  for (let column = Math.floor(first.eastM / stepM); column * stepM < last.eastM; column++) {
    for (let row = Math.floor(first.northM / stepM); row * stepM < last.northM; row++) {
      const [east, north] = [0, 1].map((nth) => uniformAt(hashKey(column, row), nth));
      const point = { eastM: (column + 0.6 * east) * stepM, northM: (row + 0.7 * north) * stepM };
      const [xMm, yMm] = plan.at(point);
      const isAfloat = [-12, 12].every(
        (byMm) => chartedDepthM(place, plan.pointAt([xMm + byMm, yMm])) > 0,
      );
      const depthM = Math.round(chartedDepthM(place, point));
      if (isAfloat && depthM > 0 && isClear(pen, [xMm, yMm], taken))
        pen.text(String(depthM), [xMm, yMm], print);
    }
  }
}

/** Tints, contours and soundings. No figure is printed at the places that are `taken`. */
export function paintDepths(pen: Pen, plan: PlanView, place: Place, taken: PlateMm[]): void {
  const lattice = latticeUnder(pen, plan, place);
  for (const { depthM, tint } of SHOAL_TINTS) {
    const { shallower } = contourOf(lattice, depthM);
    pen.lines(
      shallower.map((outline) => outline.map(inMm)),
      { fill: tint },
    );
  }
  for (const levelM of contourLevelsM(Math.min(...lattice.depthsM), Math.max(...lattice.depthsM)))
    paintContour(pen, contourOf(lattice, levelM), levelM, taken);
  paintSoundings(pen, plan, place, taken);
}
