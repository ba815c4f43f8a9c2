import { solveInSteps } from '../../core/tma/solve';
import type { TmaSolution } from '../../core/tma/types';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import type { NamedContact } from '../sonar/contacts';
import type { View } from '../state';
import { contactsOf, knownSpeedOf, logOf, plottedContacts } from './logs';
import type { Plot } from './state';

// The plot's solutions are for the eye alone. They follow from the logs, so they are no part of
// the state, and no rule may read them: a patrol that nobody watches never works one.

/** Each is about a third of a millisecond. */
const STEPS_A_FRAME = 2;

interface Worked {
  /** Stands for the log from which it was worked. */
  edition: string;
  solution: TmaSolution | null;
  serial: number;
}

interface Desk {
  worked: WeakMap<NamedContact, Worked>;
  solved: number;
  inHand: Generator<void, void> | null;
}

const desks = new WeakMap<Plot, Desk>();

function deskOf({ plot }: View): Desk {
  const desk = desks.get(plot) ?? { worked: new WeakMap(), solved: 0, inHand: null };
  desks.set(plot, desk);
  return desk;
}

const editionOf = (view: View, { name }: NamedContact): string =>
  contactsOf(view, name)
    .map(({ observations }) => `${observations.length} ${observations.at(-1)?.timeS}`)
    .concat(String(knownSpeedOf(view, name)?.speedMps))
    .join();

/** Of the contacts with new bearings, the one that has waited longest. */
function nextDue(view: View, { worked }: Desk): NamedContact | undefined {
  const serialOf = (contact: NamedContact): number => worked.get(contact)?.serial ?? 0;
  return plottedContacts(view)
    .filter((contact) => worked.get(contact)?.edition !== editionOf(view, contact))
    .sort((first, second) => serialOf(first) - serialOf(second))[0];
}

function* work(view: View, desk: Desk, contact: NamedContact): Generator<void, void> {
  const edition = editionOf(view, contact);
  const solution = yield* solveInSteps(logOf(view, contact.name), knownSpeedOf(view, contact.name));
  desk.worked.set(contact, { edition, solution, serial: ++desk.solved });
}

/** Does one frame's share of the solving. False if every solution is up to date. */
export function workSolutions(view: View): boolean {
  if (DIFFICULTIES[view.difficulty].autoSolve === 'none') return false;
  const desk = deskOf(view);
  if (!desk.inHand) {
    const contact = nextDue(view, desk);
    if (!contact) return false;
    desk.inHand = work(view, desk, contact);
  }
  for (let step = 0; step < STEPS_A_FRAME && desk.inHand; step++) {
    if (desk.inHand.next().done) desk.inHand = null;
  }
  return true;
}

export const plottedSolution = (view: View, contact: NamedContact): TmaSolution | null =>
  deskOf(view).worked.get(contact)?.solution ?? null;
