import { TUBES } from '../../core/boat';
import { NOT_WALKING, type Action } from '../action';
import { wireIntercept } from './weaponDuties';

export const FIRE_CONTROL_ACTIONS: readonly Action[] = [
  {
    id: 'tdc-row-up',
    label: 'TDC row above',
    key: 'KeyW',
    contexts: NOT_WALKING,
    command: () => ({ kind: 'tdc-row', by: -1 }),
  },
  {
    id: 'tdc-row-down',
    label: 'TDC row below',
    key: 'KeyS',
    contexts: NOT_WALKING,
    command: () => ({ kind: 'tdc-row', by: 1 }),
  },
  {
    id: 'tdc-more',
    label: 'Crank up',
    key: 'ArrowUp',
    contexts: NOT_WALKING,
    repeats: true,
    command: (_view, steps) => ({ kind: 'tdc-crank', row: null, steps }),
  },
  {
    id: 'tdc-less',
    label: 'Crank down',
    key: 'ArrowDown',
    contexts: NOT_WALKING,
    repeats: true,
    command: (_view, steps) => ({ kind: 'tdc-crank', row: null, steps: -steps }),
  },
  {
    id: 'auto-solve',
    label: 'Auto-solve',
    key: 'F4',
    command: () => ({ kind: 'auto-solve' }),
  },
  {
    id: 'tma-page',
    label: 'TMA bearings or errors',
    command: () => ({ kind: 'tma-page' }),
  },
  {
    id: 'scope-range',
    label: 'Tactical scope range',
    key: 'KeyT',
    command: () => ({ kind: 'scope-range' }),
  },
  {
    id: 'salvo',
    label: 'Fire salvo',
    key: 'KeyF',
    command: () => ({ kind: 'salvo' }),
  },
  {
    id: 'fire-tube-1',
    label: 'Fire tube 1',
    key: 'KeyI',
    command: () => ({ kind: 'fire-tube', tube: 0 }),
  },
  {
    id: 'fire-tube-2',
    label: 'Fire tube 2',
    key: 'KeyJ',
    command: () => ({ kind: 'fire-tube', tube: 1 }),
  },
  ...TUBES.map((tube): Action => ({
    id: `choose-tube-${tube + 1}`,
    label: `Change fish, tube ${tube + 1}`,
    command: () => ({ kind: 'choose-fish', tubes: [tube], type: 'toggle' }),
  })),
  {
    id: 'change-fish',
    label: 'Change fish, both tubes',
    key: 'Delete',
    command: () => ({ kind: 'choose-fish', tubes: [...TUBES], type: 'toggle' }),
  },
  {
    id: 'noisemaker',
    label: 'Noisemaker',
    key: 'KeyN',
    command: () => ({ kind: 'noisemaker' }),
  },
  {
    id: 'next-fish',
    label: 'Next fish',
    key: 'Backslash',
    command: () => ({ kind: 'next-fish' }),
  },
  {
    id: 'fish-left',
    label: 'Nudge fish left',
    key: 'BracketLeft',
    command: () => ({ kind: 'nudge-fish', by: -1 }),
  },
  {
    id: 'fish-right',
    label: 'Nudge fish right',
    key: 'BracketRight',
    command: () => ({ kind: 'nudge-fish', by: 1 }),
  },
  {
    id: 'cut-wire',
    label: 'Cut wire',
    key: 'KeyL',
    command: () => ({ kind: 'cut-wire' }),
  },
  {
    id: 'fish-to-target',
    label: 'Steer fish to TDC target',
    impossible: ({ fireControl }) => (fireControl.tdc.hasTarget ? null : 'no-target'),
    command: (view) => ({ kind: 'aim-fish', aim: wireIntercept(view) }),
  },
];
