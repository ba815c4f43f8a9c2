import { radToDeg, wrapDeg } from '../../core/angles';
import { TELEGRAPH_SETTINGS } from '../../core/boat';
import { STATION_IDS } from '../../core/stationIds';
import type { Action } from '../action';
import { actionById } from '../actions';

/** Each group's actions, clockwise from the top, with opposites on opposite sides. */
const RINGS = {
  Speed: ['engine-up', ...TELEGRAPH_SETTINGS.map((setting) => `ring-${setting}`), 'engine-down'],
  Steer: [
    'midships',
    'rudder-starboard',
    'course-right',
    'hard-starboard',
    'steady',
    'steer-to-dial',
    'steer-new-leg',
    'hard-port',
    'course-left',
    'rudder-port',
  ],
  Depth: [
    'periscope-depth',
    'hold-depth',
    'deeper',
    'under-layer',
    'bottom',
    'take-sounding',
    'read-water',
    'listen-depth',
    'shallower',
  ],
  Boat: [
    'silent-running',
    'scope',
    'snorkel',
    'blow',
    'repair-other',
    'scope-to-sonar',
    'damage-board',
  ],
  Sonar: [
    'dial-left',
    'dial-right',
    'contact-left',
    'contact-right',
    'mark',
    'ping',
    'waterfall-frame',
    'waterfall-speed',
    'sonar-page',
    'probe',
  ],
  TDC: [
    'tdc-row-up',
    'tdc-row-down',
    'tdc-more',
    'tdc-less',
    'auto-solve',
    'tma-page',
    'scope-range',
    'tma-plot',
    'send-speed',
  ],
  Weapons: [
    'salvo',
    'fire-tube-1',
    'fire-tube-2',
    'noisemaker',
    'change-fish',
    'choose-tube-2',
    'choose-tube-1',
  ],
  Wire: ['next-fish', 'fish-right', 'cut-wire', 'fish-left', 'fish-to-target'],
  'Go to': [...STATION_IDS.map((post) => `go-${post}`), 'go-periscope', 'take-or-leave'],
  Watch: [
    'pause',
    'time-faster',
    'run-on',
    'key-card',
    'back',
    'skip-step',
    'time-slower',
    'break-off',
    'take-stores',
    'return-to-base',
  ],
} satisfies Record<string, readonly string[]>;

export type WheelGroup = keyof typeof RINGS;
export const WHEEL_GROUPS = Object.keys(RINGS) as WheelGroup[];

/** The open order wheel: first a ring of groups, then a ring of one group's orders. */
export interface Wheel {
  group: WheelGroup | null;
  /** Clockwise from the top; null over the hub, which goes back. */
  highlighted: number | null;
}

/** As shares of the view's height. */
export const WHEEL_RADII = { hub: 0.14, rim: 0.4 } as const;

export function wheelActions(group: WheelGroup): Action[] {
  return RINGS[group].map(actionById);
}

export function wheelGroupOf({ id }: Action): WheelGroup | undefined {
  return WHEEL_GROUPS.find((group) => RINGS[group].includes(id));
}

export function sectorCount({ group }: Wheel): number {
  return group ? wheelActions(group).length : WHEEL_GROUPS.length;
}

/** The sector under a pointer, given from the wheel's centre in shares of the view's height. */
export function sectorAt(wheel: Wheel, right: number, down: number): number | null {
  if (Math.hypot(right, down) < WHEEL_RADII.hub) return null;
  const count = sectorCount(wheel);
  const angleDeg = wrapDeg(radToDeg(Math.atan2(right, -down)));
  return Math.round((angleDeg / 360) * count) % count;
}

/** Picks the highlighted sector. The result is the wheel that is left, and the order given, if any. */
export function choose(wheel: Wheel): { wheel: Wheel | null; action?: Action } {
  const { group, highlighted } = wheel;
  if (highlighted === null) return { wheel: group ? { group: null, highlighted: null } : null };
  if (group === null) return { wheel: { group: WHEEL_GROUPS[highlighted], highlighted: null } };
  return { wheel: null, action: wheelActions(group)[highlighted] };
}
