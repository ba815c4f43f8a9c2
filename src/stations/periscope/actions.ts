import type { ShipClass } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import type { Action } from '../action';

/** At low power; high power trains more finely. */
const SCOPE_STEP_DEG = 0.5;

const CLASSES = Object.keys(SHIP_CLASSES) as ShipClass[];

const whileSplit = (from: string): Action['borrows'] => ({
  from,
  when: ({ periscope }) => periscope.split.isIn,
});

/** Each has a button on the stadimeter's pad. */
export const SPLIT_ACTIONS: readonly Action[] = [
  {
    id: 'split-class',
    label: 'Split image: next class',
    borrows: whileSplit('chart-out'),
    command: ({ periscope: { split } }) => ({
      kind: 'set-split',
      shipClass: CLASSES[(CLASSES.indexOf(split.shipClass) + 1) % CLASSES.length],
    }),
  },
  {
    id: 'split-up',
    label: 'Raise the image',
    borrows: whileSplit('tdc-row-up'),
    repeats: true,
    command: (_view, steps) => ({ kind: 'nudge-split', steps }),
  },
  {
    id: 'split-down',
    label: 'Lower the image',
    borrows: whileSplit('tdc-row-down'),
    repeats: true,
    command: (_view, steps) => ({ kind: 'nudge-split', steps: -steps }),
  },
  {
    id: 'read-split',
    label: 'Mark by split image',
    borrows: whileSplit('scope-mark'),
    command: () => ({ kind: 'read-split' }),
  },
  {
    id: 'bow-port',
    label: 'Bow angle to port',
    borrows: whileSplit('tdc-less'),
    repeats: true,
    command: () => ({ kind: 'nudge-bow-angle', by: -1 }),
  },
  {
    id: 'bow-starboard',
    label: 'Bow angle to starboard',
    borrows: whileSplit('tdc-more'),
    repeats: true,
    command: () => ({ kind: 'nudge-bow-angle', by: 1 }),
  },
  {
    id: 'call-bow-angle',
    label: 'Call angle on the bow',
    borrows: whileSplit('return-to-base'),
    command: () => ({ kind: 'call-bow-angle' }),
  },
];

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
  {
    id: 'split-image',
    label: 'Split image',
    borrows: { from: 'scope-range', when: () => true },
    command: () => ({ kind: 'split-image' }),
  },
  ...SPLIT_ACTIONS,
];

/** The actions that the eyepiece offers as buttons, for the mouse. */
export const EYEPIECE_BUTTONS = [
  'scope-power',
  'scope-mark',
  'split-image',
  'scope-to-sonar',
  'manual',
  'salvo',
  'scope',
];
