import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { mpsToKnots, TICK_S } from '../../core/units';
import { bearingText, yardsText } from '../../core/words';
import { meanErrorDeg, tmaFit, type FitPoint } from '../../stations/fire-control/tmaFit';
import type { PlateMm } from '../../stations/panel';
import type { View } from '../../stations/state';
import { everyTicks, PHOSPHOR, type Painter, type Pen } from './pen';

const [LEFT_MM, TOP_MM, FOOT_MM] = [44, 60, 58];
const GRID_STEPS_DEG = [2, 5, 10, 20, 45, 90, 180];
/** Bearing noise alone leaves a mean error a little under this. */
const GOOD_FIT_DEG = 0.9;

function solverLines({
  fireControl: { pending, solution },
  tick,
  difficulty,
}: View): [string, string] {
  if (pending) return [`SOLVING: ${Math.ceil((pending.dueTick - tick) * TICK_S)} S`, ''];
  if (!solution) return ['CRANK THE CURVE', 'ONTO THE DOTS'];
  const givesFigures = DIFFICULTIES[difficulty].autoSolve === 'full';
  const range = givesFigures
    ? `${yardsText(solution.rangeLowM)} TO ${yardsText(solution.rangeHighM)} YD`
    : 'ELLIPSE ON THE SCOPE';
  if (!solution.ambiguous) {
    const motion = givesFigures
      ? `COURSE ${bearingText(solution.courseDeg)}  ${Math.round(mpsToKnots(solution.speedMps))} KT`
      : 'CRANK THE TDC INTO IT';
    return [range, solution.zigTimeS === null ? motion : `${motion}  ZIG`];
  }
  const leg =
    solution.suggestedCourseDeg === null ? '' : ` ${bearingText(solution.suggestedCourseDeg)}`;
  return [range, `AMBIGUOUS, NEW LEG${leg}`];
}

function paintFit(pen: Pen, points: FitPoint[], showsErrors: boolean): void {
  const heard = (point: FitPoint): number => point.heardDeg - (showsErrors ? point.impliedDeg : 0);
  const implied = (point: FitPoint): number => (showsErrors ? 0 : point.impliedDeg);
  const shownDeg = [...points.map(heard), implied(points[0])];
  const [leastDeg, mostDeg] = [Math.min(...shownDeg), Math.max(...shownDeg)];
  const spanDeg = Math.max(8, 1.25 * (mostDeg - leastDeg));
  const fromDeg = (leastDeg + mostDeg - spanDeg) / 2;
  const minutes = Math.ceil(points[points.length - 1].ageS / 60 + 0.01);
  const [widthMm, heightMm] = [pen.widthMm - LEFT_MM - 14, pen.heightMm - TOP_MM - FOOT_MM];
  const at = (bearingDeg: number, ageS: number): PlateMm => [
    LEFT_MM + (widthMm * (bearingDeg - fromDeg)) / spanDeg,
    TOP_MM + 4 + ((heightMm - 8) * ageS) / (60 * minutes),
  ];

  const label = { colour: PHOSPHOR.dim, sizeMm: 17, align: 'center' } as const;
  const stepDeg = GRID_STEPS_DEG.find((each) => spanDeg / each <= 5) ?? 360;
  for (
    let gridDeg = Math.ceil(fromDeg / stepDeg) * stepDeg;
    gridDeg < fromDeg + spanDeg;
    gridDeg += stepDeg
  ) {
    pen.line([at(gridDeg, 0), at(gridDeg, 60 * minutes)], { colour: PHOSPHOR.faint, widthMm: 1 });
    pen.text(
      showsErrors ? `${gridDeg}°` : bearingText(gridDeg),
      [at(gridDeg, 0)[0], TOP_MM - 11],
      label,
    );
  }
  for (let minute = 0; minute <= minutes; minute += Math.ceil(minutes / 6)) {
    pen.line([at(fromDeg, 60 * minute), at(fromDeg + spanDeg, 60 * minute)], {
      colour: PHOSPHOR.faint,
      widthMm: 1,
    });
    pen.text(minute === 0 ? 'NOW' : `${minute}M`, [26, at(0, 60 * minute)[1]], label);
  }
  pen.within([LEFT_MM, TOP_MM - 2], [widthMm, heightMm + 4], 0, () => {
    for (const point of points) {
      pen.circle(at(heard(point), point.ageS), 2.4, { fill: PHOSPHOR.bright });
      if (point.hasRange) pen.circle(at(heard(point), point.ageS), 6, { colour: PHOSPHOR.bright });
    }
    pen.line(
      points.map((point) => at(implied(point), point.ageS)),
      { colour: PHOSPHOR.amber, widthMm: 2.2 },
    );
  });
}

export const TMA_PLOT_PAINTER: Painter = {
  version: everyTicks(2),

  paint(pen, view) {
    const { target, tmaPage } = view.fireControl;
    const points = tmaFit(view);
    const centre = (text: string, yMm: number, colour: string): void =>
      pen.text(text, [pen.widthMm / 2, yMm], { align: 'center', colour });
    if (points.length === 0) {
      pen.heading('TMA');
      centre('NO BEARINGS', pen.heightMm / 2 - 14, PHOSPHOR.bright);
      centre('LOCK A CONTACT AND MARK IT', pen.heightMm / 2 + 14, PHOSPHOR.dim);
      return;
    }
    const errorDeg = meanErrorDeg(points);
    const isGood = errorDeg < GOOD_FIT_DEG;
    const fit = `${isGood ? 'FITS' : 'OFF'} ${errorDeg.toFixed(1)}°`;
    pen.heading(
      `${target} ${tmaPage.toUpperCase()}`,
      fit,
      isGood ? PHOSPHOR.bright : PHOSPHOR.amber,
    );
    paintFit(pen, points, tmaPage === 'errors');
    solverLines(view).forEach((text, line) =>
      centre(text, pen.heightMm - 40 + 21 * line, PHOSPHOR.normal),
    );
  },
};
