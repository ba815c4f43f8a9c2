import type { Action } from '../action';

export const RADIO_ACTIONS: readonly Action[] = [
  {
    id: 'paper-back',
    label: 'Roll paper back',
    key: 'PageUp',
    repeats: true,
    command: (_view, steps) => ({ kind: 'roll-paper', lines: steps }),
  },
  {
    id: 'paper-on',
    label: 'Roll paper on',
    key: 'PageDown',
    repeats: true,
    command: (_view, steps) => ({ kind: 'roll-paper', lines: -steps }),
  },
  { id: 'take-stores', label: 'Take stores', key: 'F10', command: () => ({ kind: 'take-stores' }) },
  { id: 'break-off', label: 'Break off', key: 'Insert', command: () => ({ kind: 'break-off' }) },
];
