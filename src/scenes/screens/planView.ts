import type { Point } from '../../core/geometry';
import type { TmaSolution } from '../../core/tma/types';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { solvedTarget } from '../../stations/fire-control/autoSolve';
import { targetAfter } from '../../stations/fire-control/tdc';
import type { PlateMm } from '../../stations/panel';
import type { View } from '../../stations/state';
import type { LineStyle, Pen } from './pen';

/** A north-up map on a screen, which the tactical scope and the chart both are. */
export class PlanView {
  constructor(
    readonly centre: Point,
    readonly centreMm: PlateMm,
    readonly mmPerM: number,
  ) {}

  at({ eastM, northM }: Point): PlateMm {
    return [
      this.centreMm[0] + (eastM - this.centre.eastM) * this.mmPerM,
      this.centreMm[1] - (northM - this.centre.northM) * this.mmPerM,
    ];
  }

  pointAt([xMm, yMm]: PlateMm): Point {
    return {
      eastM: this.centre.eastM + (xMm - this.centreMm[0]) / this.mmPerM,
      northM: this.centre.northM - (yMm - this.centreMm[1]) / this.mmPerM,
    };
  }
}

/** The target's leader shows where she will be after this long. */
const LEADER_S = 180;

export function paintTdcTarget(pen: Pen, plan: PlanView, view: View, colour: string): void {
  const { hasTarget, target } = view.fireControl.tdc;
  if (!hasTarget) return;
  pen.line([plan.at(target), plan.at(targetAfter(target, LEADER_S))], { colour, widthMm: 2 });
  pen.hull(plan.at(target), target.headingDeg, 22, { colour, widthMm: 2.2 });
}

/** A solution's 90% ellipse, carried on with the target that it found. Returns its centre. */
export function paintEllipse(
  pen: Pen,
  plan: PlanView,
  solution: TmaSolution,
  tick: number,
  style: LineStyle,
): PlateMm {
  const now = solvedTarget(solution, tick);
  const { eastM, northM, semiMajorM, semiMinorM, majorAxisDeg } = solution.ellipse;
  const centre = plan.at({
    eastM: eastM + now.eastM - solution.eastM,
    northM: northM + now.northM - solution.northM,
  });
  const sizeMm = (lengthM: number): number => Math.max(4, lengthM * plan.mmPerM);
  pen.ellipse(centre, sizeMm(semiMajorM), sizeMm(semiMinorM), majorAxisDeg, style);
  return centre;
}

/** Auto-solve's ellipse, and on Cadet its best track. */
export function paintSolution(pen: Pen, plan: PlanView, view: View, colour: string): void {
  const { solution } = view.fireControl;
  if (!solution) return;
  paintEllipse(pen, plan, solution, view.tick, { colour, widthMm: 1.8 });
  if (DIFFICULTIES[view.difficulty].autoSolve !== 'full') return;
  const now = solvedTarget(solution, view.tick);
  pen.line([plan.at(now), plan.at(targetAfter(now, LEADER_S))], { colour, dashMm: 4 });
}
