import { STATION_IDS } from '../../core/stationIds';
import type { Action } from '../action';
import { STATION_NAMES } from '../crew/roster';

/** The captain's own actions: where he stands, and how the game's time runs. */
export const CONN_ACTIONS: readonly Action[] = [
  ...STATION_IDS.map((post, index): Action => ({
    id: `go-${post}`,
    label: STATION_NAMES[post],
    key: `Digit${index + 1}`,
    gesture: () => ({ kind: 'go-to', post }),
  })),
  {
    id: 'go-periscope',
    label: 'Periscope',
    key: 'KeyV',
    gesture: () => ({ kind: 'go-to', post: 'periscope' }),
  },
  {
    id: 'take-or-leave',
    label: 'Take or leave station',
    key: 'KeyE',
    gesture: () => ({ kind: 'take-or-leave' }),
  },
  {
    id: 'tma-plot',
    label: 'TMA plot',
    key: 'F2',
    gesture: () => ({ kind: 'go-to', post: 'fire-control' }),
  },
  {
    id: 'damage-board',
    label: 'Damage board',
    key: 'F3',
    gesture: () => ({ kind: 'go-to', post: 'damage-control' }),
  },
  { id: 'pause', label: 'Pause', key: 'KeyP', gesture: () => ({ kind: 'pause' }) },
  {
    id: 'time-faster',
    label: 'Faster time',
    key: 'Equal',
    gesture: () => ({ kind: 'compress', by: 1 }),
  },
  {
    id: 'time-slower',
    label: 'Slower time',
    key: 'Minus',
    gesture: () => ({ kind: 'compress', by: -1 }),
  },
  { id: 'run-on', label: 'Run on', key: 'Backspace', gesture: () => ({ kind: 'run-on' }) },
  {
    id: 'key-card',
    label: 'Key card',
    key: 'F1',
    gesture: () => ({ kind: 'key-card' }),
  },
  {
    id: 'back',
    label: 'Back, or menu',
    key: 'Escape',
    gesture: () => ({ kind: 'back' }),
  },
  {
    id: 'skip-step',
    label: 'Skip this lesson step',
    key: 'F6',
    impossible: ({ lesson }) => (lesson ? null : 'no-lesson'),
    gesture: () => ({ kind: 'skip-step' }),
  },
  {
    id: 'return-to-base',
    label: 'Return to base',
    key: 'Enter',
    impossible: ({ mission }) => (mission.isRecalled ? null : 'not-recalled'),
    gesture: () => ({ kind: 'return-to-base' }),
  },
  { id: 'wheel', label: 'Order wheel', key: 'KeyR', gesture: () => ({ kind: 'wheel' }) },
];
