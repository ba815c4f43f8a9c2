import { CONTEXTS, type Action, type Context } from './action';
import type { Post } from './post';
import { BALLAST_ACTIONS } from './ballast/actions';
import type { Command } from './commands';
import { CONN_ACTIONS } from './conn/actions';
import { IMPOSSIBILITIES } from './conn/duties';
import { DAMAGE_ACTIONS } from './damage-control/actions';
import { FIRE_CONTROL_ACTIONS } from './fire-control/actions';
import { HELM_ACTIONS } from './helm/actions';
import { objectionTo } from './obey';
import { PERISCOPE_ACTIONS } from './periscope/actions';
import { PLOT_ACTIONS } from './plot/actions';
import { RADIO_ACTIONS } from './radio/actions';
import { SONAR_ACTIONS } from './sonar/actions';
import type { View } from './state';

export const ACTIONS_BY_POST: Readonly<Record<Post | 'conn', readonly Action[]>> = {
  sonar: SONAR_ACTIONS,
  'fire-control': FIRE_CONTROL_ACTIONS,
  helm: HELM_ACTIONS,
  ballast: BALLAST_ACTIONS,
  radio: RADIO_ACTIONS,
  'damage-control': DAMAGE_ACTIONS,
  plot: PLOT_ACTIONS,
  periscope: PERISCOPE_ACTIONS,
  conn: CONN_ACTIONS,
};

export const ACTIONS: readonly Action[] = Object.values(ACTIONS_BY_POST).flat();

const ACTIONS_BY_ID = new Map(ACTIONS.map((action) => [action.id, action]));

export function actionById(id: string): Action {
  const action = ACTIONS_BY_ID.get(id);
  if (!action) throw new Error(`No action is called ${id}`);
  return action;
}

export function keyContexts(action: Action): readonly Context[] {
  return action.contexts ?? CONTEXTS;
}

/** The action whose key works this one. Any other name stands for itself. */
export const keyHolderOf = (id: string): string => ACTIONS_BY_ID.get(id)?.borrows?.from ?? id;

/** What an action's key does here and now. */
export function actionOnKeyOf(id: string, post: Post | null, view: View): Action {
  const atHand = post === null ? [] : ACTIONS_BY_POST[post];
  return atHand.find(({ borrows }) => borrows?.from === id && borrows.when(view)) ?? actionById(id);
}

export function contextAt(post: Post | null): Context {
  if (post === null) return 'walking';
  return post === 'periscope' ? 'eyepiece' : 'station';
}

/** The reason why an action cannot be taken now, or null if it can. */
export function whyUnavailable(action: Action, view: View): string | null {
  const why = action.impossible?.(view);
  if (why) return IMPOSSIBILITIES[why];
  return 'command' in action ? objectionTo(view, action.command(view, 1)) : null;
}

/** At its own station an action is done by hand. Anywhere else it is an order to that station's man. */
export function commandFrom(
  action: Extract<Action, { command: unknown }>,
  post: Post | null,
  view: View,
  steps: number,
): Command {
  const command = action.command(view, steps);
  const isByHand = post !== null && ACTIONS_BY_POST[post].includes(action);
  return isByHand ? command : { kind: 'call', command };
}
