import { separationDeg } from '../../core/angles';
import { nearestWithin } from '../../core/numbers';
import type { BearingObservation } from '../../core/tma/types';
import { DIAL } from '../../core/tuning/stations';
import { sinceS } from '../elapsed';
import { keep } from '../keep';
import type { View } from '../state';
import type { Contact, Sonar } from './state';

export type NamedContact = Contact & { name: string };

export function createContact(bearingDeg: number, excessDb: number, tick: number): Contact {
  return {
    name: null,
    bearingDeg,
    bearingRateDegPerS: 0,
    heardBearingDeg: bearingDeg,
    heardTick: tick,
    hearings: 1,
    excessDb,
    lost: false,
    sound: null,
    observations: [],
    listenedS: 0,
    identity: null,
    turns: null,
    line: null,
  };
}

export function nameContact(sonar: Sonar, contact: Contact): NamedContact {
  return Object.assign(contact, { name: `S${++sonar.contactsNamed}` });
}

export const silenceS = (view: View, contact: Contact): number => sinceS(view, contact.heardTick);

/** The named contacts that he still holds. */
export function heldContacts(sonar: Sonar): NamedContact[] {
  return sonar.contacts.filter(
    (contact): contact is NamedContact => contact.name !== null && !contact.lost,
  );
}

export function contactNamed(sonar: Sonar, name: string | null): NamedContact | undefined {
  if (name === null) return undefined;
  return sonar.contacts.find((contact): contact is NamedContact => contact.name === name);
}

export const lockedContact = (sonar: Sonar): NamedContact | undefined =>
  contactNamed(sonar, sonar.locked);

export function nearestByBearing<Item extends { bearingDeg: number }>(
  items: readonly Item[],
  bearingDeg: number,
  withinDeg: number,
): Item | undefined {
  return nearestWithin(items, withinDeg, (item) => separationDeg(item.bearingDeg, bearingDeg));
}

/** Echoes arrive late, so an observation is filed by its time rather than simply appended. */
export function observe(contact: Contact, observation: BearingObservation): void {
  const { observations } = contact;
  const isLate = observation.timeS < (observations.at(-1)?.timeS ?? 0);
  keep(observations, observation, DIAL.bearingsKept);
  if (isLate) observations.sort((first, second) => first.timeS - second.timeS);
}

const mayBeEnemy = ({ sound }: Contact): boolean =>
  sound !== 'whale' && sound !== 'trawler' && sound !== 'noisemaker';

export function loudestEnemyDb(sonar: Sonar): number {
  let loudestDb = 0;
  for (const contact of heldContacts(sonar)) {
    if (mayBeEnemy(contact)) loudestDb = Math.max(loudestDb, contact.excessDb);
  }
  return loudestDb;
}
