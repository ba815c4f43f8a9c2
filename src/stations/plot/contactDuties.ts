import { separationDeg } from '../../core/angles';
import { PLOT } from '../../core/tuning/stations';
import { bearingText } from '../../core/words';
import type { ContactCommand } from '../commands';
import { say } from '../crew/calls';
import type { Duties } from '../duty';
import { autoSolveObjection, startAutoSolve } from '../fire-control/autoSolve';
import { markTarget } from '../fire-control/target';
import { contactNamed, createContact, nameContact } from '../sonar/contacts';
import { lockDial } from '../sonar/dial';
import type { Stations, View } from '../state';
import { leadContact, mergedWith } from './logs';

/** Fewer are not worth parting from, and so a second press does nothing. */
const FEWEST_TO_PART = 2;

const unknown = (view: View, name: string): string | null =>
  contactNamed(view.sonar, name) ? null : `${name} is no longer on the plot, sir.`;

/** A name or a merger lasts as long as sonar remembers the contact. */
function rubOutForgotten({ plot, sonar }: Stations): void {
  const isKnown = (name: string): boolean => contactNamed(sonar, name) !== undefined;
  plot.merged = plot.merged.filter((names) => names.some(isKnown));
  plot.names = plot.names.filter(
    ({ contact }) => isKnown(contact) || plot.merged.some((names) => names.includes(contact)),
  );
}

function whyNotMerge(view: View, name: string, other: string): string | null {
  const [first, second] = [leadContact(view, name), leadContact(view, other)];
  if (!first || !second) return unknown(view, name) ?? unknown(view, other);
  if (first === second) return 'Choose another contact to merge her with, sir.';
  const isApart = separationDeg(first.bearingDeg, second.bearingDeg) > PLOT.mergeWithinDeg;
  return isApart && !first.lost && !second.lost
    ? `We hear ${name} and ${other} at once, on different bearings, sir.`
    : null;
}

/** Her old bearings go to a lost contact of their own, so that a merger can undo it. */
function partFromHerPast(stations: Stations, name: string): void {
  const { sonar } = stations;
  const contact = contactNamed(sonar, name);
  if (!contact) return;
  const past = nameContact(sonar, createContact(contact.bearingDeg, 0, contact.heardTick - 1));
  Object.assign(past, { lost: true, observations: contact.observations });
  contact.observations = [];
  sonar.contacts.push(past);
  say(stations, 'coxswain', 'answer', `${name} starts afresh. Her old bearings are ${past.name}.`);
}

export const CONTACT_DUTIES: Duties<ContactCommand> = {
  'choose-contact': {
    man: 'coxswain',
    objection: (view, { name }) => (name === null ? null : unknown(view, name)),
    act({ plot }, { name }) {
      plot.chosen = name;
    },
    reply: () => 'Aye, sir.',
  },
  'send-contact': {
    man: 'fire-control',
    objection: (view, { name }) =>
      leadContact(view, name)?.lost === false ? null : `Sonar no longer holds ${name}, sir.`,
    act(stations, { name }) {
      const contact = leadContact(stations, name);
      if (!contact) return;
      lockDial(stations, contact);
      markTarget(stations, contact.name, contact.bearingDeg);
      const text = `Target ${contact.name}, bearing ${bearingText(contact.bearingDeg)} set.`;
      say(stations, 'fire-control', 'answer', text);
      if (autoSolveObjection(stations) === null) startAutoSolve(stations);
    },
    reply: () => 'Aye, sir.',
  },
  'merge-contacts': {
    man: 'coxswain',
    objection: (view, { name, other }) => whyNotMerge(view, name, other),
    act(stations, { name, other }) {
      const { plot } = stations;
      const names = [...mergedWith(stations, name), ...mergedWith(stations, other)];
      plot.merged = [...plot.merged.filter(([first]) => !names.includes(first)), names];
      rubOutForgotten(stations);
      say(stations, 'coxswain', 'answer', `${name} and ${other} plotted as one ship.`);
    },
    reply: () => 'Aye, sir.',
  },
  'part-contact': {
    man: 'coxswain',
    objection(view, { name }) {
      const contact = contactNamed(view.sonar, name);
      if (!contact || mergedWith(view, name).length > 1) return unknown(view, name);
      const canPart = !contact.lost && contact.observations.length >= FEWEST_TO_PART;
      return canPart ? null : `${name} has nothing to be parted from, sir.`;
    },
    act(stations, { name }) {
      const names = mergedWith(stations, name);
      if (names.length === 1) return partFromHerPast(stations, name);
      stations.plot.merged = stations.plot.merged.filter((each) => each !== names);
      say(stations, 'coxswain', 'answer', `${names.join(' and ')} plotted apart again.`);
    },
    reply: () => 'Aye, sir.',
  },
  'name-contact': {
    man: 'coxswain',
    objection: (view, { name }) => unknown(view, name),
    act(stations, { name, text }) {
      const { plot } = stations;
      const names = mergedWith(stations, name);
      const tidy = [...text.replace(/\s+/g, ' ').trim()].slice(0, PLOT.longestName).join('');
      plot.names = plot.names.filter(({ contact }) => !names.includes(contact));
      if (tidy !== '') plot.names.push({ contact: name, text: tidy });
      rubOutForgotten(stations);
    },
    reply: () => 'Aye, sir.',
  },
};
