import { isUnarmed } from '../../core/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { FLAG } from '../../core/tuning/director';
import { WATCH } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import { whyHunted } from '../conn/danger';
import { whyNotHome } from '../conn/mission';
import { sinceS } from '../elapsed';
import { reportedConvoy } from '../plot/reported';
import type { Post } from '../post';
import { canCopyFlag, isTenderWaiting } from '../radio/duties';
import { openClaims } from '../radio/score';
import type { View } from '../state';
import { ATTACKING } from './attacking';
import { comeUp, FINDING } from './finding';
import { can, firstOf, type Rule } from './rule';
import { reasonToHide, SURVIVING } from './surviving';

const goHome: Rule = (view) =>
  view.mission.isRecalled &&
  !whyNotHome(view) &&
  'Return to base when you are ready {return-to-base}.';

const getClear: Rule = ({ mission }) =>
  mission.isRecalled && 'We can turn for home once we are no longer hunted.';

const takeStores: Rule = (view, post) => {
  if (!isTenderWaiting(view) || whyHunted(view)) return false;
  if (can('take-stores', view)) return 'The tender is waiting. Take stores {take-stores}.';
  return comeUp(view, post);
};

const breakOff: Rule = (view, post) => {
  const isRunning = sinceS(view, view.fireControl.firedTick) < WATCH.afterFiringS;
  if (!isUnarmed(view.boat) || isRunning) return false;
  if (!canCopyFlag(view)) return comeUp(view, post);
  return (
    reportedConvoy(view) !== null &&
    can('break-off', view) &&
    'No torpedoes are left. Break off {break-off}.'
  );
};

const confirm: Rule = (view, post) => {
  const claim = openClaims(view.score).at(-1);
  const isFresh = claim !== undefined && view.tick * TICK_S - claim.atS < 2 * FLAG.confirmsAfterS;
  if (!isFresh || canCopyFlag(view) || reasonToHide(view) || !comeUp(view, post)) return false;
  return "Flag's word on our claim can reach us only near the surface. Come up {periscope-depth}.";
};

/**
 * What to do next. A captain is led as far as his first sinking, and after that only out of danger
 * by a crew that gives warnings, and home. Training has its own cards, and Iron Captain no help.
 */
export function nextStep(view: View, post: Post | null): string | null {
  const isHelped = view.mission.mode !== 'training' && view.difficulty !== 'iron';
  const isLed = isHelped && view.score.sinkings.length === 0;
  const isWarned = isLed || (isHelped && DIFFICULTIES[view.difficulty].crewWarns);
  const rules = [
    goHome,
    ...(isWarned ? SURVIVING : []),
    getClear,
    ...(view.mission.mode === 'training' ? [] : [takeStores]),
    ...(isHelped ? [breakOff, confirm] : []),
    ...(isLed ? [...FINDING, ...ATTACKING] : []),
  ];
  return firstOf(rules, view, post) || null;
}
