import { canCopyFlag } from '../../stations/radio/duties';
import { loudestEnemyDb } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import type { AceState } from './aceState';
import { isEscortNear } from './looks';
import { NEAR_DB } from './situation';

/**
 * He snorkels below the first level when all is quiet, below the second when nothing is near, and
 * below the third whatever the risk.
 */
const TOP_UP_PERCENT = 80;
const LOW_PERCENT = 55;
const DESPERATE_PERCENT = 8;
const CHARGED_PERCENT = 95;
const BREATH_PERCENT = 35;
/** A ship this faint is too far off to hear diesels. */
const FAR_DB = 6;

export const reservePercent = ({ boat }: View): number =>
  Math.min(boat.batteryPercent, boat.oxygenPercent);

export function wantsSnorkel(view: View, ace: AceState, isHiding: boolean): boolean {
  const loudestDb = loudestEnemyDb(view.sonar);
  const isSafe = !isHiding && loudestDb < NEAR_DB && canCopyFlag(view) && !isEscortNear(view, ace);
  const startPercent = loudestDb < FAR_DB ? TOP_UP_PERCENT : LOW_PERCENT;
  const [belowPercent, untilPercent] = isSafe
    ? [startPercent, CHARGED_PERCENT]
    : [DESPERATE_PERCENT, BREATH_PERCENT];
  ace.snorkelling = reservePercent(view) < (ace.snorkelling ? untilPercent : belowPercent);
  return ace.snorkelling;
}
