import type { Point } from '../../core/geometry';
import { NEVER_S } from '../clock';
import type { Fix } from './fix';
import type { GroupHunt } from './reasoning/groupHunt';

/** What the enemy's surface ships tell each other. Submarines cannot hear it. */
export interface Radio {
  /** The latest alarm, and the one that broke the calm. */
  alarmAtS: number;
  firstAlarmAtS: number;
  /** Escorts fire one torpedo at a time, since each fish would deafen the next. */
  torpedoAtS: number;
  /** Every clue that they have had, merged: what escorts close and attack. */
  plot: Fix | null;
  /** Null unless escorts that reason are hunting. */
  hunt: GroupHunt | null;
  /** The escort that is detailed to a cripple, and the place that the cripple last gave. */
  standBy: { escortId: number; shipId: number; at: Point } | null;
}

export const quietRadio = (): Radio => ({
  alarmAtS: NEVER_S,
  firstAlarmAtS: NEVER_S,
  torpedoAtS: NEVER_S,
  plot: null,
  hunt: null,
  standBy: null,
});
