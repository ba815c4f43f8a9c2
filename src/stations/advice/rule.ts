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
