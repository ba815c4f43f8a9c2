import type { Action } from '../action';

export const DAMAGE_ACTIONS: readonly Action[] = [
  {
    // Bringing the last job to the front, again and again, offers each in turn.
    id: 'repair-other',
    label: 'Repair something else first',
    key: 'Slash',
    command: ({ boat }) => ({ kind: 'repair-first', system: boat.faults.at(-1)?.system ?? 'leak' }),
  },
];
