import type { Action } from '../action';

export const BALLAST_ACTIONS: readonly Action[] = [
  {
    id: 'scope',
    label: 'Periscope up or down',
    key: 'KeyU',
    command: () => ({ kind: 'mast', mast: 'scope', raised: 'toggle' }),
  },
  {
    id: 'snorkel',
    label: 'Snorkel up or down',
    key: 'KeyK',
    command: () => ({ kind: 'mast', mast: 'snorkel', raised: 'toggle' }),
  },
  {
    id: 'blow',
    label: 'Emergency blow',
    key: 'KeyB',
    command: () => ({ kind: 'blow' }),
  },
];
