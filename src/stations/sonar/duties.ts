import { wrapDeg } from '../../core/angles';
import type { SonarCommand } from '../commands';
import { say } from '../crew/calls';
import type { Duties } from '../duty';
import { markTarget } from '../fire-control/target';
import type { View } from '../state';
import { bearingText } from '../../core/words';
import { contactNamed, heldContacts, type NamedContact } from './contacts';
import { lockDial, setDial } from './dial';
import { logLine } from './log';
import { PAGES, turnPage } from './pages';
import { isWaterKnown, layerText, waterAdviceText } from './waterAdvice';
import { reachText } from './waterPage';

const dialText = (view: View): string => bearingText(view.sonar.dialBearingDeg);

const holdingText = (view: View): string =>
  `Holding ${view.sonar.locked}, bearing ${dialText(view)}.`;

const showingText = ({ sonar }: View): string => `Showing the ${PAGES[sonar.page].title}.`;

/** The next contact round the dial, to the right or to the left. */
function nextContact(view: View, by: 1 | -1): NamedContact {
  const { sonar } = view;
  const sweepDeg = (contact: NamedContact): number =>
    contact.name === sonar.locked ? 360 : wrapDeg(by * (contact.bearingDeg - sonar.dialBearingDeg));
  return heldContacts(sonar).sort((first, second) => sweepDeg(first) - sweepDeg(second))[0];
}

export const SONAR_DUTIES: Duties<SonarCommand> = {
  'set-dial': {
    man: 'sonar',
    act: (stations, { bearingDeg }) => setDial(stations, bearingDeg),
    reply: (view) => `Listening on ${dialText(view)}.`,
  },
  'train-dial': {
    man: 'sonar',
    act: (stations, { byDeg }) => setDial(stations, stations.sonar.dialBearingDeg + byDeg),
    reply: (view) => `Listening on ${dialText(view)}.`,
  },
  'lock-contact': {
    man: 'sonar',
    objection: (view, { name }) =>
      contactNamed(view.sonar, name)?.lost === false ? null : `I no longer hold ${name}, sir.`,
    act(stations, { name }) {
      const contact = contactNamed(stations.sonar, name);
      if (contact) lockDial(stations, contact);
    },
    reply: holdingText,
  },
  'next-contact': {
    man: 'sonar',
    objection: (view) => (heldContacts(view.sonar).length > 0 ? null : 'No contacts, sir.'),
    act: (stations, { by }) => lockDial(stations, nextContact(stations, by)),
    reply: holdingText,
  },
  mark: {
    man: 'sonar',
    act(stations) {
      const { locked, dialBearingDeg } = stations.sonar;
      markTarget(stations, locked, dialBearingDeg);
      logLine(stations, `MARK ${locked ?? 'DIAL'} ${dialText(stations)}`);
      const subject = locked === null ? 'No lock. Bare bearing' : `Target ${locked}, bearing`;
      say(stations, 'fire-control', 'answer', `${subject} ${dialText(stations)} set.`);
    },
    reply: () => 'Mark!',
  },
  ping: {
    man: 'sonar',
    orders: () => [{ kind: 'ping' }],
    reply: () => 'One ping, aye.',
  },
  'waterfall-frame': {
    man: 'sonar',
    act({ sonar: { waterfall } }) {
      waterfall.frame = waterfall.frame === 'true' ? 'relative' : 'true';
    },
    reply: (view) => `Waterfall showing ${view.sonar.waterfall.frame} bearings.`,
  },
  'waterfall-speed': {
    man: 'sonar',
    act: ({ sonar }) => PAGES[sonar.page].stepSetting(sonar),
    reply: (view) => PAGES[view.sonar.page].settingText(view),
  },
  'sonar-page': {
    man: 'sonar',
    act: ({ sonar }) => turnPage(sonar),
    reply: showingText,
  },
  'show-page': {
    man: 'sonar',
    act({ sonar }, { page }) {
      sonar.page = page;
    },
    reply: showingText,
  },
  'water-view': {
    man: 'sonar',
    act({ sonar }, { show }) {
      sonar.waterView = show;
    },
    reply: reachText,
  },
  probe: {
    man: 'sonar',
    orders: () => [{ kind: 'probe' }],
    reply: () => 'One probe, aye.',
  },
  'read-water': {
    man: 'sonar',
    act: (stations) => say(stations, 'coxswain', 'answer', waterAdviceText(stations)),
    reply: (view) => `${layerText(view)}${isWaterKnown(view) ? '' : ', by the almanac'}.`,
  },
};
