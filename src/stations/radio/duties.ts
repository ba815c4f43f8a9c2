import { FLAG } from '../../core/tuning/director';
import { WATCH } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import type { RadioCommand } from '../commands';
import { whyHunted } from '../conn/danger';
import { REFUSALS } from '../crew/refusals';
import type { Duties } from '../duty';
import { sinceS } from '../elapsed';
import type { View } from '../state';
import { rollPaper } from './teleprinter';

export const canCopyFlag = ({ boat }: View): boolean => boat.depthM <= FLAG.deepestM;

export const isTenderWaiting = (view: View): boolean =>
  view.tenderUntilS !== null && view.tick * TICK_S < view.tenderUntilS;

function whyNotBreakOff(view: View): string | null {
  if (view.mission.mode === 'training') return 'There is no convoy to break off from, sir.';
  const isClear = sinceS(view, view.sonar.closeTick) > WATCH.stillNearS;
  return (
    whyHunted(view) ??
    (isClear ? null : 'We are not clear, sir. We need four minutes with no ship close.')
  );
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
