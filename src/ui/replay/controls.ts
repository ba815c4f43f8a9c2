import type { Playback } from '../../replay/playback';
import type { TableView } from '../../replay/tableView';
import type { Transport } from './transport';

/** All that a control of the table can work. */
export interface ReplayController {
  playback: Playback;
  transport: Transport;
  view: TableView;
  overlays: { belief: boolean; hunt: boolean; why: boolean };
  takeCommand(): void;
  exportReplay(): void;
  leave(): void;
}

export interface TableControl {
  label: string;
  /** What its button shows, if not the label. */
  sign?: string;
  /** Its default `KeyboardEvent.code`; or else the control whose key works it with Shift held. */
  key?: string;
  shifts?: string;
  isOn?(controller: ReplayController): boolean;
  work(controller: ReplayController): void;
}

const SKIP_S = 10;
const ORBIT_STEP_DEG = 12;
const ZOOM_STEP = 1.4;

const skip =
  (byS: number) =>
  ({ transport }: ReplayController): void =>
    transport.seek(transport.timeS + byS);
const step =
  (by: 1 | -1) =>
  ({ transport, playback }: ReplayController): void =>
    transport.seek(playback.stepS(transport.timeS, by));

/** The table's buttons and keys both come from here. */
export const TABLE_CONTROLS = {
  start: {
    label: 'To the start',
    sign: '|«',
    key: 'Home',
    work: ({ transport }) => transport.seek(0),
  },
  lastEvent: { label: 'Last event', sign: '«', shifts: 'back', work: step(-1) },
  back: { label: '10 s back', sign: '‹', key: 'ArrowLeft', work: skip(-SKIP_S) },
  play: { label: 'Play or pause', key: 'Space', work: ({ transport }) => transport.playOrPause() },
  on: { label: '10 s on', sign: '›', key: 'ArrowRight', work: skip(SKIP_S) },
  nextEvent: { label: 'Next event', sign: '»', shifts: 'on', work: step(1) },
  slower: {
    label: 'Slower',
    sign: '−',
    key: 'Minus',
    work: ({ transport }) => transport.changePace(-1),
  },
  faster: {
    label: 'Faster',
    sign: '+',
    key: 'Equal',
    work: ({ transport }) => transport.changePace(1),
  },
  plan: { label: 'Plan', key: 'Digit1', work: ({ view }) => view.turnTo('plan') },
  side: { label: 'Side', key: 'Digit2', work: ({ view }) => view.turnTo('side') },
  oblique: { label: 'Oblique', key: 'Digit3', work: ({ view }) => view.turnTo('oblique') },
  follow: {
    label: 'Follow',
    key: 'Digit4',
    isOn: ({ view }) => view.centring === 'own-boat',
    work: ({ view }) => (view.centring = view.centring === 'own-boat' ? 'free' : 'own-boat'),
  },
  reset: { label: 'Reset', key: 'Digit0', work: ({ view }) => view.reset() },
  flatter: {
    label: 'Less depth',
    sign: '−',
    key: 'BracketLeft',
    work: ({ view }) => view.exaggerate(-1),
  },
  deeper: {
    label: 'More depth',
    sign: '+',
    key: 'BracketRight',
    work: ({ view }) => view.exaggerate(1),
  },
  orbitLeft: {
    label: 'Orbit left',
    key: 'KeyA',
    work: ({ view }) => view.orbit(ORBIT_STEP_DEG, 0),
  },
  orbitRight: {
    label: 'Orbit right',
    key: 'KeyD',
    work: ({ view }) => view.orbit(-ORBIT_STEP_DEG, 0),
  },
  orbitUp: { label: 'Orbit up', key: 'KeyW', work: ({ view }) => view.orbit(0, ORBIT_STEP_DEG) },
  orbitDown: {
    label: 'Orbit down',
    key: 'KeyS',
    work: ({ view }) => view.orbit(0, -ORBIT_STEP_DEG),
  },
  zoomIn: { label: 'Zoom in', key: 'ArrowUp', work: ({ view }) => view.zoom(ZOOM_STEP) },
  zoomOut: { label: 'Zoom out', key: 'ArrowDown', work: ({ view }) => view.zoom(1 / ZOOM_STEP) },
  belief: {
    label: 'What you believed',
    key: 'KeyB',
    isOn: ({ overlays }) => overlays.belief,
    work: ({ overlays }) => (overlays.belief = !overlays.belief),
  },
  hunt: {
    label: 'What they believed',
    key: 'KeyG',
    isOn: ({ overlays }) => overlays.hunt,
    work: ({ overlays }) => (overlays.hunt = !overlays.hunt),
  },
  why: {
    label: 'Why',
    key: 'KeyY',
    isOn: ({ overlays }) => overlays.why,
    work: ({ overlays }) => (overlays.why = !overlays.why),
  },
  command: { label: 'Take command', key: 'KeyT', work: (controller) => controller.takeCommand() },
  export: { label: 'Export', key: 'KeyX', work: (controller) => controller.exportReplay() },
  leave: { label: 'Back', key: 'Escape', work: (controller) => controller.leave() },
} as const satisfies Record<string, TableControl>;

export type ControlName = keyof typeof TABLE_CONTROLS;

/** `id` is the binding that the key has at the table. */
export function controlFor(id: string | undefined, isShifted: boolean): TableControl | undefined {
  const controls: [string, TableControl][] = Object.entries(TABLE_CONTROLS);
  const shifted = isShifted
    ? controls.find(([, { shifts }]) => `table-${shifts}` === id)
    : undefined;
  return (shifted ?? controls.find(([name]) => `table-${name}` === id))?.[1];
}
