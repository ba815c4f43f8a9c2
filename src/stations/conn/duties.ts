import type { Impossibility, ImpossibleCommand } from '../commands';
import type { Duties } from '../duty';

export const IMPOSSIBILITIES: Readonly<Record<Impossibility, string>> = {
  'no-leg': 'Fire control has suggested no leg, sir.',
  'no-lesson': 'There is no lesson to skip, sir.',
  'no-station': 'Face a station first, sir, or call it by its number.',
  'no-target': 'No target in the TDC, sir. Mark one first.',
  'not-recalled': 'Flag has not recalled us, sir. The menu can end the patrol early.',
  'off-the-dial': 'That is off the scale, sir. Point at a figure.',
};

export const CONN_DUTIES: Duties<ImpossibleCommand> = {
  impossible: {
    man: 'coxswain',
    objection: (_view, { why }) => IMPOSSIBILITIES[why],
    reply: (_view, { why }) => IMPOSSIBILITIES[why],
  },
};
