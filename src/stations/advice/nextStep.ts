import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { whyNotHome } from '../conn/mission';
import type { Post } from '../post';
import type { View } from '../state';
import { ATTACKING } from './attacking';
import { FINDING } from './finding';
import { firstOf, type Rule } from './rule';
import { SURVIVING } from './surviving';

const goHome: Rule = (view) =>
  view.mission.isRecalled &&
  !whyNotHome(view) &&
  'Return to base when you are ready {return-to-base}.';

const getClear: Rule = ({ mission }) =>
  mission.isRecalled && 'We can turn for home after two minutes clear of danger.';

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
    ...(isLed ? [...FINDING, ...ATTACKING] : []),
  ];
  return firstOf(rules, view, post) || null;
}
