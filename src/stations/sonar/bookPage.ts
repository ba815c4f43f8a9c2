import { BOOK, classNamed, firingHz } from '../../core/recognition';
import { SHIP_CLASSES } from '../../core/shipClasses';
import type { View } from '../state';
import { peaksNow } from './analyser';
import { lockedContact } from './contacts';
import { findingsText } from './findings';
import { engineLineNear, lineNear } from './matching';
import { linesText } from './narrowbandPage';
import { nextOf, type Page } from './page';
import type { Sonar } from './state';

function leaf({ analyser }: Sonar, by: 1 | -1): void {
  analyser.bookAt = nextOf(BOOK, classNamed(analyser.bookAt), by).name;
}

/** All that the picture shows of the open entry, down to which of its lines are being heard. */
function entryText({ sonar }: View): string {
  const named = classNamed(sonar.analyser.bookAt);
  const { name, side, shipClass, steadyHz, blades, turnsPerKt } = named;
  const pitchText = (hz: number, find = lineNear): string =>
    `${Math.round(hz)} ${find(peaksNow(sonar).lines, hz) ? 'heard' : 'not heard'}`;
  const engineHz = firingHz(named, lockedContact(sonar)?.turns?.turnsPerMinute ?? 0);
  const engine = engineHz > 0 ? `; engine ${pitchText(engineHz, engineLineNear)}` : '';
  return (
    `${name} class, ${side} ${shipClass}: ${steadyHz.map((hz) => pitchText(hz)).join(', ')}${engine}. ` +
    `${blades} blades, ${turnsPerKt} turns a knot, masthead ${SHIP_CLASSES[shipClass].mastheadM} m.`
  );
}

export const BOOK_PAGE: Page = {
  title: 'book',
  stepSetting: (sonar) => leaf(sonar, 1),
  settingText: entryText,
  reading: (view) => `Recognition book. ${entryText(view)} ${linesText(view.sonar)}`,
  cursor: {
    // The list runs down the screen, so up is back.
    nudge: (sonar, steps) => leaf(sonar, steps > 0 ? -1 : 1),
    hop: (sonar, by) => leaf(sonar, by > 0 ? -1 : 1),
    text: entryText,
    enter({ sonar }, contact) {
      contact.identity = { name: sonar.analyser.bookAt, confidence: 1, by: 'captain' };
    },
    enteredText: findingsText,
  },
};
