import type { BallastCommand } from '../commands';
import { BLOWING } from '../crew/lookAfterBoat';
import type { Duties } from '../duty';

export const BALLAST_DUTIES: Duties<BallastCommand> = {
  mast: {
    man: 'ballast',
    orders: ({ boat }, { mast, raised }) => [
      { kind: 'mast', mast, raised: raised === 'toggle' ? !boat.masts[mast].raised : raised },
    ],
    reply: ({ boat }, { mast }) =>
      `${boat.masts[mast].raised ? 'Up' : 'Down'} ${mast === 'scope' ? 'periscope' : 'snorkel'}, aye.`,
  },
  blow: {
    man: 'ballast',
    orders: () => [{ kind: 'blow' }],
    reply: () => BLOWING,
  },
};
