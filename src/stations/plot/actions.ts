import type { Action } from '../action';

export const PLOT_ACTIONS: readonly Action[] = [
  {
    id: 'chart-in',
    label: 'Closer chart',
    key: 'Digit0',
    command: () => ({ kind: 'plot-zoom', by: 1 }),
  },
  {
    id: 'chart-out',
    label: 'Wider chart',
    key: 'Digit9',
    command: () => ({ kind: 'plot-zoom', by: -1 }),
  },
  {
    id: 'plot-pad',
    label: 'Plotting tools',
    borrows: { from: 'sonar-page', when: () => true },
    command: () => ({ kind: 'plot-pad' }),
  },
];
