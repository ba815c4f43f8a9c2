import { mpsToKnots } from '../../core/units';
import { knotsText } from '../../core/words';
import type { AnalyserCommand } from '../commands';
import { say } from '../crew/calls';
import type { Duties } from '../duty';
import { setRow } from '../fire-control/tdc';
import type { View } from '../state';
import { lockedContact } from './contacts';
import { countedSpeed, type CountedSpeed } from './findings';
import { NARROWBAND_PAGE, setLineCursor } from './narrowbandPage';
import type { Cursor } from './page';
import { PAGES } from './pages';
import { setComb } from './turnsPage';

const NO_LOCK = 'Lock on a contact first, sir.';

export const cursorOf = ({ sonar }: View): Cursor | undefined => PAGES[sonar.page].cursor;
const needsCursor = (view: View): string | null =>
  cursorOf(view) ? null : 'This page has no cursor, sir.';
const cursorText = (view: View): string => cursorOf(view)?.text(view) ?? '';

function lockedSpeed({ sonar }: View): CountedSpeed | null {
  const contact = lockedContact(sonar);
  return contact ? countedSpeed(contact) : null;
}

function whyNoSpeed({ sonar }: View): string | null {
  const contact = lockedContact(sonar);
  if (!contact) return NO_LOCK;
  if (!contact.turns) return `${contact.name}'s turns are not counted yet, sir.`;
  return contact.identity ? null : `No speed without ${contact.name}'s class, sir.`;
}

export const ANALYSER_DUTIES: Duties<AnalyserCommand> = {
  'nudge-cursor': {
    man: 'sonar',
    objection: needsCursor,
    act: (stations, { steps }) => cursorOf(stations)?.nudge(stations.sonar, steps),
    reply: cursorText,
  },
  'hop-cursor': {
    man: 'sonar',
    objection: needsCursor,
    act: (stations, { by }) => cursorOf(stations)?.hop(stations.sonar, by),
    reply: cursorText,
  },
  'enter-cursor': {
    man: 'sonar',
    objection(view) {
      if (!lockedContact(view.sonar)) return NO_LOCK;
      return needsCursor(view) ?? cursorOf(view)?.objection?.(view) ?? null;
    },
    act(stations) {
      const [cursor, contact] = [cursorOf(stations), lockedContact(stations.sonar)];
      if (!cursor || !contact) return;
      cursor.enter(stations, contact);
      say(stations, 'sonar', 'answer', cursor.enteredText(contact));
    },
    reply: () => 'Logged, sir.',
  },
  integrate: {
    man: 'sonar',
    act({ sonar }, { choice }) {
      sonar.analyser.integration = choice;
    },
    reply: NARROWBAND_PAGE.settingText,
  },
  'set-line-cursor': {
    man: 'sonar',
    act: ({ sonar }, { hz }) => setLineCursor(sonar, hz),
    reply: () => 'Cursor set.',
  },
  'set-comb': {
    man: 'sonar',
    act({ sonar }, { turnsPerMinute, blades }) {
      setComb(sonar, turnsPerMinute);
      sonar.analyser.comb.blades = blades;
    },
    reply: PAGES.turns.settingText,
  },
  'open-book': {
    man: 'sonar',
    act({ sonar }, { at }) {
      sonar.analyser.bookAt = at;
    },
    reply: PAGES.book.settingText,
  },
  'send-speed': {
    man: 'sonar',
    objection: whyNoSpeed,
    act(stations) {
      const speed = lockedSpeed(stations);
      if (!speed) return;
      setRow(stations.fireControl.tdc, stations.boat, 'speed', mpsToKnots(speed.speedMps));
      const text = `Speed ${knotsText(speed.speedMps)} knots set, by ${stations.sonar.locked}'s turns.`;
      say(stations, 'fire-control', 'answer', text);
    },
    reply: ({ sonar }) => `Passing ${sonar.locked}'s speed.`,
  },
};
