import type { Action } from '../action';

const DIAL_STEP_DEG = 1;

export const SONAR_ACTIONS: readonly Action[] = [
  {
    id: 'dial-left',
    label: 'Train dial left',
    key: 'KeyA',
    contexts: ['station'],
    repeats: true,
    command: (_view, steps) => ({ kind: 'train-dial', byDeg: -DIAL_STEP_DEG * steps }),
  },
  {
    id: 'dial-right',
    label: 'Train dial right',
    key: 'KeyD',
    contexts: ['station'],
    repeats: true,
    command: (_view, steps) => ({ kind: 'train-dial', byDeg: DIAL_STEP_DEG * steps }),
  },
  {
    id: 'contact-left',
    label: 'Lock contact to the left',
    key: 'Semicolon',
    command: () => ({ kind: 'next-contact', by: -1 }),
  },
  {
    id: 'contact-right',
    label: 'Lock contact to the right',
    key: 'Quote',
    command: () => ({ kind: 'next-contact', by: 1 }),
  },
  {
    id: 'mark',
    label: 'Mark as target',
    key: 'KeyM',
    contexts: ['walking', 'station'],
    command: () => ({ kind: 'mark' }),
  },
  {
    id: 'ping',
    label: 'Ping',
    key: 'Space',
    contexts: ['station', 'eyepiece'],
    command: () => ({ kind: 'ping' }),
  },
  {
    id: 'waterfall-frame',
    label: 'True or relative',
    key: 'F7',
    command: () => ({ kind: 'waterfall-frame' }),
  },
  {
    id: 'waterfall-speed',
    label: 'Waterfall speed, or view',
    key: 'F8',
    command: () => ({ kind: 'waterfall-speed' }),
  },
  {
    id: 'sonar-page',
    label: 'Next sonar page',
    key: 'KeyQ',
    contexts: ['walking', 'station'],
    command: () => ({ kind: 'sonar-page' }),
  },
  {
    id: 'probe',
    label: 'Launch a probe',
    key: 'Backquote',
    contexts: ['walking', 'station'],
    command: () => ({ kind: 'probe' }),
  },
  { id: 'read-water', label: 'Ask the best depths', command: () => ({ kind: 'read-water' }) },
];
