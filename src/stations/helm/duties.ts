import { wrapDeg } from '../../core/angles';
import { canBottomAt } from '../../core/atlas/seaRoom';
import { TELEGRAPH_SETTINGS } from '../../core/boat';
import { clamp } from '../../core/numbers';
import type { Order } from '../../core/orders';
import { DEPTH, MAX_RUDDER_DEG } from '../../core/tuning/boat';
import { bearingText, capitalised } from '../../core/words';
import type { HelmCommand } from '../commands';
import { whyNotHome } from '../conn/mission';
import { say } from '../crew/calls';
import { REFUSALS } from '../crew/refusals';
import type { Duties } from '../duty';
import { bestDepthM, bestDepthText, surenessText } from '../sonar/waterAdvice';
import type { View } from '../state';
import { noteHazard, warnOfGround } from './pilotage';

function rudderOrder(angleDeg: number): Order[] {
  return [{ kind: 'rudder', angleDeg: clamp(angleDeg, -MAX_RUDDER_DEG, MAX_RUDDER_DEG) }];
}

function courseOrder(courseDeg: number): Order[] {
  return [{ kind: 'course', courseDeg: wrapDeg(Math.round(courseDeg)) }];
}

function depthOrder(depthM: number): Order[] {
  const allowedM = clamp(Math.round(depthM), DEPTH.shallowestOrderM, DEPTH.deepestOrderM);
  return [{ kind: 'depth', depthM: allowedM }];
}

const rungSetting = (view: View, by: number): (typeof TELEGRAPH_SETTINGS)[number] | undefined =>
  TELEGRAPH_SETTINGS[TELEGRAPH_SETTINGS.indexOf(view.boat.telegraph) + by];

function telegraphReply({ boat }: View): string {
  return boat.telegraph === 'stop'
    ? 'Stop together, aye.'
    : `${capitalised(boat.telegraph)} ahead, aye.`;
}

function rudderReply({ boat: { orderedRudderDeg } }: View): string {
  if (orderedRudderDeg === 0) return 'Midships, aye.';
  return `${orderedRudderDeg > 0 ? 'Starboard' : 'Port'} ${Math.abs(orderedRudderDeg)}, aye.`;
}

const courseReply = ({ boat }: View): string =>
  `Steer ${bearingText(boat.orderedCourseDeg ?? boat.headingDeg)}, aye.`;

function depthReply({ boat: { orderedDepthM } }: View): string {
  if (orderedDepthM === DEPTH.periscopeM) return 'Periscope depth, aye.';
  return `Keep ${orderedDepthM} metres, aye.`;
}

function depthWarning(view: View): string | null {
  const { orderedDepthM } = view.boat;
  const crushWarning = `${orderedDepthM} metres. That's past crush depth, sir!`;
  return warnOfGround(view) ?? (orderedDepthM > DEPTH.crushM ? crushWarning : null);
}

export const HELM_DUTIES: Duties<HelmCommand> = {
  telegraph: {
    man: 'helm',
    orders: (_view, { setting }) => [{ kind: 'telegraph', setting }],
    reply: telegraphReply,
  },
  ring: {
    man: 'helm',
    objection(view, { by }) {
      if (rungSetting(view, by)) return null;
      return by > 0 ? "She's at flank already, sir." : 'Motors are stopped already, sir.';
    },
    orders: (view, { by }) => [
      { kind: 'telegraph', setting: rungSetting(view, by) ?? view.boat.telegraph },
    ],
    reply: telegraphReply,
  },
  rudder: {
    man: 'helm',
    orders: (_view, { angleDeg }) => rudderOrder(angleDeg),
    reply: rudderReply,
  },
  'rudder-by': {
    man: 'helm',
    orders({ boat }, { byDeg }) {
      const fromDeg = boat.orderedCourseDeg === null ? boat.orderedRudderDeg : 0;
      return rudderOrder(fromDeg + byDeg);
    },
    reply: rudderReply,
  },
  course: {
    man: 'helm',
    orders: (_view, { courseDeg }) => courseOrder(courseDeg),
    reply: courseReply,
  },
  'course-by': {
    man: 'helm',
    orders: ({ boat }, { byDeg }) =>
      courseOrder((boat.orderedCourseDeg ?? boat.headingDeg) + byDeg),
    reply: courseReply,
  },
  depth: {
    man: 'helm',
    orders: (_view, { depthM }) => depthOrder(depthM),
    act: noteHazard,
    warning: depthWarning,
    reply: depthReply,
  },
  'depth-by': {
    man: 'helm',
    orders: ({ boat }, { byM }) => depthOrder(boat.orderedDepthM + byM),
    act: noteHazard,
    warning: depthWarning,
    reply: depthReply,
  },
  'best-depth': {
    man: 'helm',
    orders: (view, { to }) => depthOrder(bestDepthM(view, to)),
    act(stations, { to }) {
      const why = `${bestDepthText(stations, to)} ${surenessText(stations)}`;
      say(stations, 'coxswain', 'answer', why);
    },
    reply: depthReply,
  },
  bottom: {
    man: 'helm',
    objection: ({ boat, weather }) =>
      canBottomAt(weather.place, boat) ? null : REFUSALS['too-deep-to-bottom'].text,
    orders: () => [{ kind: 'bottom' }],
    reply: () => 'Stop together, and bottom the boat, aye.',
  },
  'take-sounding': {
    man: 'helm',
    orders: () => [{ kind: 'take-sounding' }],
    reply: () => 'One sounding, aye.',
  },
  'silent-running': {
    man: 'coxswain',
    orders: ({ boat }, { on }) => [
      { kind: 'silent-running', on: on === 'toggle' ? !boat.silentRunning : on },
    ],
    reply: ({ boat }) =>
      boat.silentRunning
        ? 'Silent running. No reloads, no repairs.'
        : 'Secure from silent running, aye.',
  },
  'turn-for-home': {
    man: 'coxswain',
    objection: whyNotHome,
    orders: () => [{ kind: 'turn-for-home' }],
    reply: () => 'Turning for home, aye.',
  },
};
