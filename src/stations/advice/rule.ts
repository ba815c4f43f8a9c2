import { turnDeg } from '../../core/angles';
import type { Telegraph } from '../../core/boat';
import { solveIntercept } from '../../core/intercept';
import { TELEGRAPH_KT } from '../../core/tuning/boat';
import { knotsToMps } from '../../core/units';
import { actionById, whyUnavailable } from '../actions';
import { isDrawingAway, type TargetEstimate } from '../fire-control/tdc';
import { cutOffCourseDeg, reportedConvoy } from '../plot/reported';
import type { Post } from '../post';
import type { View } from '../state';

/**
 * Gives its advice, or false if it does not apply. An action's id in braces stands for its key.
 * The first key named must work at that post, and be the thing to do.
 */
export type Rule = (view: View, post: Post | null) => string | false;

/** Of a table's rules, the first that applies. */
export function firstOf(rules: readonly Rule[], view: View, post: Post | null): string | false {
  for (const rule of rules) {
    const advice = rule(view, post);
    if (advice) return advice;
  }
  return false;
}

export const can = (actionId: string, view: View): boolean =>
  whyUnavailable(actionById(actionId), view) === null;

export const FASTER = '{time-faster} speeds up time.';
export const RUN_ON_HINT = '{run-on} runs time on until you are needed.';

const ON_COURSE_WITHIN_DEG = 25;
const LONGEST_CHASE_S = 3600;

/** Which way to come for a course. Null if the one ordered will do. */
function sideToward({ boat }: View, courseDeg: number): 'left' | 'right' | null {
  const offDeg = turnDeg(boat.orderedCourseDeg ?? boat.headingDeg, courseDeg);
  if (Math.abs(offDeg) < ON_COURSE_WITHIN_DEG) return null;
  return offDeg < 0 ? 'left' : 'right';
}

/** How to get ahead of a ship. False if the boat is doing so, or if no speed that she can keep up would. */
export function headOff(view: View, target: TargetEstimate, whose: string): string | false {
  const { boat } = view;
  const pace = paceToMeet(view, target);
  if (pace === null) return false;
  const side = sideToward(view, cutOffCourseDeg(boat, target, knotsToMps(TELEGRAPH_KT[pace])));
  if (side) return `${whose}, come ${side} to cut her off {course-${side}}.`;
  const isTooSlow = TELEGRAPH_KT[boat.telegraph] < TELEGRAPH_KT[pace];
  return isTooSlow && `${whose}, it will take ${pace.toUpperCase()} to cut her off {engine-up}.`;
}

export function paceToMeet({ boat }: View, target: TargetEstimate): 'slow' | 'half' | null {
  const meets = (pace: Telegraph): boolean =>
    (solveIntercept(boat, target, knotsToMps(TELEGRAPH_KT[pace]))?.runS ?? Infinity) <
    LONGEST_CHASE_S;
  return (['slow', 'half'] as const).find(meets) ?? null;
}

/** One target, or one poor solution, is no reason to give a convoy up. Flag's report must bear it out. */
export function giveUp(view: View): string | false {
  const convoy = reportedConvoy(view);
  if (!convoy || paceToMeet(view, convoy) !== null || !isDrawingAway(view.boat, convoy))
    return false;
  return (
    can('break-off', view) &&
    "By Flag's report they are past us, and too fast to catch. Break off {break-off}."
  );
}
