import { roundToStep } from '../../core/numbers';
import type { BearingObservation } from '../../core/tma/types';
import { PLOT, TMA_WINDOW_S } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import { sinceS } from '../elapsed';
import { contactNamed, heldContacts, observe, type NamedContact } from '../sonar/contacts';
import { countedSpeed, type CountedSpeed } from '../sonar/findings';
import type { Stations, View } from '../state';

/** A ship may have changed her speed since an older count. */
const COUNT_HOLDS_S = 120;

function withoutFrequency(observation: BearingObservation): BearingObservation {
  const copy = { ...observation };
  delete copy.frequencyHz;
  return copy;
}

/** The names of all the contacts that the captain takes for one ship with this one. */
export const mergedWith = ({ plot }: View, name: string): string[] =>
  plot.merged.find((names) => names.includes(name)) ?? [name];

export const contactsOf = (view: View, name: string): NamedContact[] =>
  mergedWith(view, name).flatMap((each) => contactNamed(view.sonar, each) ?? []);

/** One ship's recent bearings, oldest first, under whatever names they were logged. */
export function logOf(view: View, name: string): BearingObservation[] {
  const fromS = view.tick * TICK_S - TMA_WINDOW_S;
  const logs = contactsOf(view, name).map(({ observations }) =>
    observations.filter((each) => each.timeS >= fromS),
  );
  if (logs.length === 1) return logs[0];
  // Each contact may have followed a different line, and the solver takes them all for one.
  const tuned = logs.findLast((log) => log.some(({ frequencyHz }) => frequencyHz !== undefined));
  return logs
    .flatMap((log) => (log === tuned ? log : log.map(withoutFrequency)))
    .sort((first, second) => first.timeS - second.timeS);
}

/** Her speed by turn count, while that is fresh enough to solve with. */
export function knownSpeedOf(view: View, name: string | null): CountedSpeed | null {
  const contact = leadContact(view, name);
  const speed = contact ? countedSpeed(contact) : null;
  return speed && sinceS(view, speed.tick) <= COUNT_HOLDS_S ? speed : null;
}

/** Of a merged ship's contacts, the one that was heard last stands for her. */
export function leadContact(view: View, name: string | null): NamedContact | undefined {
  if (name === null) return undefined;
  return contactsOf(view, name).sort((first, second) => second.heardTick - first.heardTick)[0];
}

/** One contact for each ship that is held, or was lost so lately that her bearings still count. */
export function plottedContacts(view: View): NamedContact[] {
  const fromS = view.tick * TICK_S - TMA_WINDOW_S;
  return view.sonar.contacts.filter((contact): contact is NamedContact => {
    const isRecent = !contact.lost || (contact.observations.at(-1)?.timeS ?? -Infinity) >= fromS;
    return contact.name !== null && isRecent && leadContact(view, contact.name) === contact;
  });
}

export const givenName = (view: View, name: string): string | undefined =>
  view.plot.names.findLast(({ contact }) => mergedWith(view, name).includes(contact))?.text;

/** "S3+S1 Leader". */
export function titleOf(view: View, name: string): string {
  const numbers = [name, ...mergedWith(view, name).filter((each) => each !== name)].join('+');
  return `${numbers} ${givenName(view, name) ?? ''}`.trim();
}

/** Sonar logs the contact that he is locked on. The plotter takes all the others, less often. */
export function logOtherBearings(stations: Stations): void {
  const { sonar, boat, tick } = stations;
  const timeS = tick * TICK_S;
  for (const contact of heldContacts(sonar)) {
    const { observations, name } = contact;
    const isDue = timeS - (observations.at(-1)?.timeS ?? -Infinity) >= PLOT.logIntervalS;
    if (!isDue || contact.heardTick !== tick || name === sonar.locked) continue;
    // Every save and snapshot holds these logs, so they are kept short and in whole metres.
    observe(contact, {
      timeS,
      ownEastM: roundToStep(boat.eastM, 1),
      ownNorthM: roundToStep(boat.northM, 1),
      bearingDeg: contact.heardBearingDeg,
    });
    while (observations[0].timeS < timeS - TMA_WINDOW_S) observations.shift();
  }
}
