import type { TmaSolution } from '../../core/tma/types';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { secondsToTicks, TICK_S } from '../../core/units';
import { bearingText, knotsText, yardsText } from '../../core/words';
import { say } from '../crew/calls';
import type { Stations, View } from '../state';
import { solveForTarget, targetObservations } from './target';
import { targetAfter, type TargetEstimate } from './tdc';

const FEWEST_BEARINGS = 5;

export function autoSolveObjection(view: View): string | null {
  if (DIFFICULTIES[view.difficulty].autoSolve === 'none') {
    return 'No auto-solve on this patrol, sir. Crank the curve onto the dots.';
  }
  if (view.fireControl.target === null) return 'No target, sir. Lock a contact and mark it.';
  if (view.fireControl.pending) return "I'm working on it, sir.";
  if (targetObservations(view).length < FEWEST_BEARINGS) return 'Too few bearings yet, sir.';
  return null;
}

export function startAutoSolve(stations: Stations): void {
  const solution = solveForTarget(stations);
  if (!solution) {
    say(stations, 'fire-control', 'refusal', 'These bearings give no solution yet, sir.');
    return;
  }
  const delayTicks = secondsToTicks(DIFFICULTIES[stations.difficulty].autoSolveDelayS);
  stations.fireControl.pending = { dueTick: stations.tick + delayTicks, solution };
}

/** A solution's target, run on from its last bearing to the present. */
export function solvedTarget(solution: TmaSolution, tick: number): TargetEstimate {
  const { eastM, northM, courseDeg: headingDeg, speedMps } = solution;
  const then = { eastM, northM, headingDeg, speedMps };
  return { ...then, ...targetAfter(then, tick * TICK_S - solution.timeS) };
}

export function deliverAutoSolve(stations: Stations): void {
  const { fireControl, tick } = stations;
  if (!fireControl.pending || tick < fireControl.pending.dueTick) return;
  const { solution } = fireControl.pending;
  fireControl.solution = solution;
  fireControl.pending = null;

  const setsTdc = DIFFICULTIES[stations.difficulty].autoSolve === 'full';
  if (setsTdc) fireControl.tdc.target = solvedTarget(solution, tick);
  const findings = [
    solution.zigTimeS === null ? '' : 'She has zigged.',
    setsTdc ? settingText(solution) : 'Ellipse plotted, sir.',
    solution.ambiguous ? ambiguityText(solution) : '',
  ];
  say(stations, 'fire-control', 'answer', findings.filter(Boolean).join(' '));
}

function settingText({ rangeM, courseDeg, speedMps, ambiguous }: TmaSolution): string {
  const figures = `${yardsText(rangeM)} yards, course ${bearingText(courseDeg)}`;
  return `${ambiguous ? 'Best guess' : 'Solution'} set: ${figures}, ${knotsText(speedMps)} knots.`;
}

function ambiguityText({ suggestedCourseDeg }: TmaSolution): string {
  if (suggestedCourseDeg === null) return 'Ambiguous, new leg.';
  return `Ambiguous, new leg: suggest ${bearingText(suggestedCourseDeg)}.`;
}
