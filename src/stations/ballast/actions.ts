import type { Action } from '../action';

export const BALLAST_ACTIONS: readonly Action[] = [
  {
    id: 'scope',
    label: 'Periscope up or down',
    key: 'KeyU',
    command: ({ boat }) => ({ kind: 'mast', mast: 'scope', raised: !boat.masts.scope.raised }),
  },
  {
    id: 'snorkel',
    label: 'Snorkel up or down',
    key: 'KeyK',
    command: ({ boat }) => ({ kind: 'mast', mast: 'snorkel', raised: !boat.masts.snorkel.raised }),
  },
  {
    id: 'blow',
    label: 'Emergency blow',
    key: 'KeyB',
    command: () => ({ kind: 'blow' }),
  },
];
