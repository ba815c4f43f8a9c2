import { turnDeg } from '../../core/angles';
import { actionById, whyUnavailable } from '../actions';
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

/** Which way to come for a course. Null if the one ordered will do. */
export function sideToward({ boat }: View, courseDeg: number): 'left' | 'right' | null {
  const offDeg = turnDeg(boat.orderedCourseDeg ?? boat.headingDeg, courseDeg);
  if (Math.abs(offDeg) < ON_COURSE_WITHIN_DEG) return null;
  return offDeg < 0 ? 'left' : 'right';
}
