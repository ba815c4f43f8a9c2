import { degToRad, radToDeg, turnDeg } from '../../core/angles';
import type { TorpedoType } from '../../core/boat';
import {
  bearingRateDegPerS,
  horizontalRangeM,
  targetAngleDeg,
  trueBearingDeg,
  type Point,
} from '../../core/geometry';
import { solveIntercept, type Intercept } from '../../core/intercept';
import { SHIP_CLASSES } from '../../core/shipClasses';
import type { TmaSolution } from '../../core/tma/types';
import { PASSIVE } from '../../core/tuning/sound';
import { TORPEDOES } from '../../core/tuning/weapons';
import { TICK_S } from '../../core/units';
import type { View } from '../state';
import { solvedTarget } from './autoSolve';
import { leadingTube, salvoOf, solutionFor } from './salvo';
import { targetObservations } from './target';
import type { TargetEstimate } from './tdc';

/** Nine times in ten, an error lies within this many standard errors. */
const NINE_IN_TEN = 1.645;
/** What is left of the bearing's own error, once the solver has smoothed it. */
const SMOOTHED_BEARING_DEG = 0.3;
/** After this long she may have done anything. */
const STALE_S = 180;

/** The arc of courses on which a straight run meets a merchant's hull. */
export function hullArcDeg(
  own: Point,
  target: TargetEstimate,
  { courseDeg, runM }: Intercept,
): number {
  const { lengthM, beamM } = SHIP_CLASSES.freighter;
  const broadside = Math.abs(Math.sin(degToRad(targetAngleDeg(own, target))));
  const leadRad = degToRad(turnDeg(trueBearingDeg(own, target), courseDeg));
  return radToDeg(Math.max(beamM, lengthM * broadside) / (runM * Math.cos(leadRad)));
}

/**
 * How far to either side the right course may lie, nine times in ten. The lead depends on her speed
 * across the line of sight, which is her range times her bearing rate, and each of those has its doubt.
 */
export function leadDoubtDeg(view: View, solution: TmaSolution, type: TorpedoType): number | null {
  const { boat, tick } = view;
  const used = targetObservations(view).filter(
    ({ timeS }) => timeS <= solution.timeS && timeS >= (solution.zigTimeS ?? 0),
  );
  const spanS = used.length > 1 ? solution.timeS - used[0].timeS : 0;
  if (spanS === 0 || tick * TICK_S - solution.timeS > STALE_S) return null;
  const target = { ...solvedTarget(solution, tick), depthM: 0, depthRateMps: 0 };
  const rangeDoubtM = (solution.rangeHighM - solution.rangeLowM) / 2;
  const rateDoubtDegPerS =
    (NINE_IN_TEN * PASSIVE.bearingErrorDeg * Math.sqrt(12 / used.length)) / spanS;
  const acrossMps = Math.hypot(
    rangeDoubtM * degToRad(bearingRateDegPerS(boat, target)),
    horizontalRangeM(boat, target) * degToRad(rateDoubtDegPerS),
  );
  const leadDeg = radToDeg(Math.atan(acrossMps / TORPEDOES[type].speedMps));
  return Math.hypot(leadDeg, NINE_IN_TEN * SMOOTHED_BEARING_DEG);
}

/** A salvo as it would cross the target, in degrees to each side of the TDC's own course. */
export interface Fan {
  type: TorpedoType;
  offsetsDeg: number[];
  hullDeg: number;
  /** Where the solver would aim, and its doubt to each side. It is withheld when that is far from the TDC. */
  doubt: { offsetDeg: number; halfDeg: number } | 'unsolved' | 'at-odds';
}

function doubtOf(view: View, type: TorpedoType, courseDeg: number, hullDeg: number): Fan['doubt'] {
  const { solution } = view.fireControl;
  const halfDeg = solution && leadDoubtDeg(view, solution, type);
  if (!solution || halfDeg === null) return 'unsolved';
  const solved = solveIntercept(
    view.boat,
    solvedTarget(solution, view.tick),
    TORPEDOES[type].speedMps,
  );
  const offsetDeg = solved ? turnDeg(courseDeg, solved.courseDeg) : Infinity;
  return Math.abs(offsetDeg) > halfDeg + hullDeg / 2 ? 'at-odds' : { offsetDeg, halfDeg };
}

/** Null while the TDC has no shot. */
export function fanOf(view: View): Fan | null {
  const { tdc } = view.fireControl;
  const leader = leadingTube(view);
  const { intercept, flaw } = solutionFor(view, leader);
  if (!intercept || flaw) return null;
  const { type } = view.boat.tubes[leader];
  const spokes = salvoOf(view).filter(({ tube }) => view.boat.tubes[tube].type === type);
  const hullDeg = hullArcDeg(view.boat, tdc.target, intercept);
  return {
    type,
    offsetsDeg: spokes.map(({ offsetDeg }) => offsetDeg),
    hullDeg,
    doubt: doubtOf(view, type, intercept.courseDeg, hullDeg),
  };
}

const NO_DOUBT_TEXTS = { unsolved: 'not solved', 'at-odds': 'solver disagrees' } as const;

export function fanText({ hullDeg, doubt }: Fan): string {
  const verdict =
    typeof doubt === 'string' ? NO_DOUBT_TEXTS[doubt] : `doubt ±${doubt.halfDeg.toFixed(1)}°`;
  return `hull ${hullDeg.toFixed(1)}°, ${verdict}`;
}
