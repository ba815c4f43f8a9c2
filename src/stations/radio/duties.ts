import { FLAG } from '../../core/tuning/director';
import { WATCH } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import type { RadioCommand } from '../commands';
import { whyHunted } from '../conn/danger';
import { REFUSALS } from '../crew/refusals';
import type { Duties } from '../duty';
import { sinceS } from '../elapsed';
import { mayBeEnemy } from '../sonar/contacts';
import type { View } from '../state';
import { rollPaper } from './teleprinter';

export const canCopyFlag = ({ boat }: View): boolean => boat.depthM <= FLAG.deepestM;

export const isTenderWaiting = (view: View): boolean =>
  view.tenderUntilS !== null && view.tick * TICK_S < view.tenderUntilS;

function whyNotBreakOff(view: View): string | null {
  if (view.mission.mode === 'training') return 'There is no convoy to break off from, sir.';
  // A ship that has just been lost, in the baffles or in our own noise, is still there.
  const near = view.sonar.contacts.find(
    (contact) =>
      contact.name !== null &&
      mayBeEnemy(contact) &&
      contact.excessDb > WATCH.clearDb &&
      sinceS(view, contact.heardTick) < WATCH.stillNearS,
  );
  return whyHunted(view) ?? (near ? `We are not clear, sir. ${near.name} is close.` : null);
}

export const RADIO_DUTIES: Duties<RadioCommand> = {
  'roll-paper': {
    man: 'radio',
    act: ({ teleprinter }, { lines }) => rollPaper(teleprinter, lines),
    reply: (_view, { lines }) => `Rolling the paper ${lines > 0 ? 'back' : 'on'}.`,
  },
  'take-stores': {
    man: 'radio',
    objection: (view) => (isTenderWaiting(view) ? whyHunted(view) : REFUSALS['no-tender'].text),
    orders: () => [{ kind: 'take-stores' }],
    reply: () => 'Calling the tender alongside.',
  },
  'break-off': {
    man: 'radio',
    objection: whyNotBreakOff,
    orders: () => [{ kind: 'break-off' }],
    reply: () => 'Telling Flag that we have broken off.',
  },
};
