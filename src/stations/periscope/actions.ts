import type { Action } from '../action';

/** At low power; high power trains more finely. */
const SCOPE_STEP_DEG = 0.5;

export const PERISCOPE_ACTIONS: readonly Action[] = [
  {
    id: 'scope-left',
    label: 'Train scope left',
    key: 'KeyA',
    contexts: ['eyepiece'],
    repeats: true,
    gesture: (steps) => ({ kind: 'swing-scope', byDeg: -SCOPE_STEP_DEG * steps }),
  },
  {
    id: 'scope-right',
    label: 'Train scope right',
    key: 'KeyD',
    contexts: ['eyepiece'],
    repeats: true,
    gesture: (steps) => ({ kind: 'swing-scope', byDeg: SCOPE_STEP_DEG * steps }),
  },
  {
    id: 'scope-power',
    label: 'Power',
    key: 'KeyQ',
    contexts: ['eyepiece'],
    command: () => ({ kind: 'scope-power' }),
  },
  {
    id: 'scope-mark',
    label: 'Stadimeter mark',
    key: 'KeyM',
    contexts: ['eyepiece'],
    command: () => ({ kind: 'scope-mark' }),
  },
  {
    id: 'scope-to-sonar',
    label: 'Scope to sonar bearing',
    key: 'KeyO',
    command: () => ({ kind: 'scope-to-sonar' }),
  },
  {
    id: 'manual',
    label: 'Recognition manual',
    key: 'Backquote',
    contexts: ['eyepiece'],
    gesture: () => ({ kind: 'manual' }),
  },
];

/** The actions that the eyepiece offers as buttons, for the mouse. */
export const EYEPIECE_BUTTONS = [
  'scope-power',
  'scope-mark',
  'scope-to-sonar',
  'manual',
  'salvo',
  'scope',
];
