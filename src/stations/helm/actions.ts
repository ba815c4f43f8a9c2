import { TELEGRAPH_SETTINGS } from '../../core/boat';
import { DEPTH, MAX_RUDDER_DEG } from '../../core/tuning/boat';
import { HELM_STEPS } from '../../core/tuning/stations';
import { capitalised } from '../../core/words';
import { NOT_WALKING, type Action } from '../action';

const SPEED: readonly Action[] = [
  {
    id: 'engine-up',
    label: 'Engine up',
    key: 'KeyX',
    command: () => ({ kind: 'ring', by: 1 }),
  },
  ...TELEGRAPH_SETTINGS.map((setting): Action => ({
    id: `ring-${setting}`,
    label: capitalised(setting),
    command: () => ({ kind: 'telegraph', setting }),
  })),
  {
    id: 'engine-down',
    label: 'Engine down',
    key: 'KeyZ',
    command: () => ({ kind: 'ring', by: -1 }),
  },
];

const STEERING: readonly Action[] = [
  {
    id: 'rudder-port',
    label: 'Rudder to port',
    key: 'ArrowLeft',
    contexts: NOT_WALKING,
    repeats: true,
    command: () => ({ kind: 'rudder-by', byDeg: -HELM_STEPS.rudderDeg }),
  },
  {
    id: 'rudder-starboard',
    label: 'Rudder to starboard',
    key: 'ArrowRight',
    contexts: NOT_WALKING,
    repeats: true,
    command: () => ({ kind: 'rudder-by', byDeg: HELM_STEPS.rudderDeg }),
  },
  {
    id: 'midships',
    label: 'Rudder amidships',
    key: 'KeyC',
    command: () => ({ kind: 'rudder', angleDeg: 0 }),
  },
  {
    id: 'course-left',
    label: `Come left ${HELM_STEPS.courseDeg}°`,
    key: 'Home',
    repeats: true,
    command: () => ({ kind: 'course-by', byDeg: -HELM_STEPS.courseDeg }),
  },
  {
    id: 'course-right',
    label: `Come right ${HELM_STEPS.courseDeg}°`,
    key: 'End',
    repeats: true,
    command: () => ({ kind: 'course-by', byDeg: HELM_STEPS.courseDeg }),
  },
  {
    id: 'hard-starboard',
    label: 'Hard a-starboard',
    command: () => ({ kind: 'rudder', angleDeg: MAX_RUDDER_DEG }),
  },
  {
    id: 'steady',
    label: 'Steady as she goes',
    command: (view) => ({ kind: 'course', courseDeg: view.boat.headingDeg }),
  },
  {
    id: 'steer-to-dial',
    label: 'Steer for sonar bearing',
    key: 'Digit8',
    command: (view) => ({ kind: 'course', courseDeg: view.sonar.dialBearingDeg }),
  },
  {
    id: 'steer-new-leg',
    label: 'Steer suggested leg',
    impossible: ({ fireControl }) =>
      typeof fireControl.solution?.suggestedCourseDeg === 'number' ? null : 'no-leg',
    command: ({ fireControl, boat }) => ({
      kind: 'course',
      courseDeg: fireControl.solution?.suggestedCourseDeg ?? boat.headingDeg,
    }),
  },
  {
    id: 'hard-port',
    label: 'Hard a-port',
    command: () => ({ kind: 'rudder', angleDeg: -MAX_RUDDER_DEG }),
  },
];

const DIVING: readonly Action[] = [
  {
    id: 'periscope-depth',
    label: 'Periscope depth',
    key: 'KeyG',
    command: () => ({ kind: 'depth', depthM: DEPTH.periscopeM }),
  },
  {
    id: 'hold-depth',
    label: 'Hold depth',
    key: 'KeyH',
    command: (view) => ({ kind: 'depth', depthM: view.boat.depthM }),
  },
  {
    id: 'deeper',
    label: `${HELM_STEPS.depthM} m deeper`,
    key: 'Period',
    repeats: true,
    command: () => ({ kind: 'depth-by', byM: HELM_STEPS.depthM }),
  },
  {
    id: 'under-layer',
    label: 'Best depth to hide',
    key: 'F9',
    command: () => ({ kind: 'best-depth', to: 'hide' }),
  },
  {
    id: 'listen-depth',
    label: 'Best depth to listen',
    command: () => ({ kind: 'best-depth', to: 'listen' }),
  },
  {
    id: 'bottom',
    label: 'Bottom the boat',
    key: 'NumpadDivide',
    command: () => ({ kind: 'bottom' }),
  },
  {
    id: 'take-sounding',
    label: 'Take a sounding',
    key: 'NumpadMultiply',
    command: () => ({ kind: 'take-sounding' }),
  },
  {
    id: 'shallower',
    label: `${HELM_STEPS.depthM} m shallower`,
    key: 'Comma',
    repeats: true,
    command: () => ({ kind: 'depth-by', byM: -HELM_STEPS.depthM }),
  },
];

export const HELM_ACTIONS: readonly Action[] = [
  ...SPEED,
  ...STEERING,
  ...DIVING,
  {
    id: 'silent-running',
    label: 'Silent running',
    key: 'KeyY',
    command: () => ({ kind: 'silent-running', on: 'toggle' }),
  },
];
