import { isDamaged } from '../../core/boat';
import { areScrewsStill } from '../../core/torpedoes';
import { MASTS, TELEGRAPH_KT } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { OPTICS } from '../../core/tuning/sea';
import { SEEKER, TORPEDOES } from '../../core/tuning/weapons';
import { knotsToMps, TICK_S } from '../../core/units';
import { actionById, whyUnavailable } from '../actions';
import { sinceS } from '../elapsed';
import { leadingSolution, leadingTube, salvoOf } from '../fire-control/salvo';
import { lastRangeS, targetObservations } from '../fire-control/target';
import { isDrawingAway } from '../fire-control/tdc';
import { meanErrorDeg, tmaFit } from '../fire-control/tmaFit';
import { exposure, isEscortInSight } from '../periscope/exposure';
import type { View } from '../state';
import { comeUp, markByEye, shipInSight, trackedTarget } from './finding';
import { can, FASTER, firstOf, giveUp, headOff, paceToMeet, RUN_ON_HINT, type Rule } from './rule';

/** Enough bearings for a solution to be worth trying. */
const FIRST_LEG_S = 40;
const FAIR_FIT_DEG = 1.3;
/** Solving again sooner than this would give the same answer. */
const SOLVED_S = 60;
/** A shot wants a range no older than this, and a run no longer. */
const FRESH_RANGE_S = 150;
const SURE_RUN_M = { straight: 1500, homing: 4100 } as const;
const LONGEST_RUN_S = TORPEDOES.homing.maxRunM / TORPEDOES.homing.speedMps;

const ageS = ({ tick }: View, timeS: number | undefined): number =>
  tick * TICK_S - (timeS ?? -Infinity);

const isDeep = ({ boat }: View): boolean =>
  Math.max(boat.depthM, boat.orderedDepthM) > MASTS.raiseDepthM;

/** The run is short, or else it will get no shorter. */
function isTimeToFire(view: View): boolean {
  const { boat } = view;
  const { tdc } = view.fireControl;
  const { intercept, flaw } = leadingSolution(view);
  if (!intercept || flaw) return false;
  const hasHoming = salvoOf(view).some(({ tube }) => boat.tubes[tube].type === 'homing');
  return (
    intercept.runM < SURE_RUN_M[hasHoming ? 'homing' : 'straight'] ||
    isDrawingAway(boat, tdc.target)
  );
}

/** By eye where that can be done, since every ship hears a ping. */
const RANGING: readonly Rule[] = [
  ({ sonar }) => sonar.awaitedEcho !== null && 'Wait for the echo.',
  (view, post) => {
    const { boat, sonar } = view;
    const isSubmerged = trackedTarget(view)?.sound === 'submarine';
    if (isSubmerged || isDamaged(boat, 'periscope')) return false;
    if (isDeep(view)) return comeUp(view, post) || `Coming up for a look. ${FASTER}`;
    if (post === 'periscope') return markByEye(view, post);
    return `Take ${sonar.locked}'s range through the periscope {go-periscope}. A ping would give us away.`;
  },
  (view, post) => {
    if (!can('ping', view))
      return 'No range to be had just now. A 60° turn lets the bearings give one.';
    if (post === null) return 'She is not in sight. Ping for her range from sonar {go-sonar}.';
    return 'She is not in sight. Ping for her range {ping}, though she may hear it.';
  },
];

const takeRange: Rule = (view, post) => {
  const rangedS = lastRangeS(view);
  // From deep, an old range is better than the minutes that a new one would take.
  const isStale = !isDeep(view) && ageS(view, rangedS) > FRESH_RANGE_S && isTimeToFire(view);
  // A ship that has been shot at may have slowed or stopped.
  const isSinceShot = ageS(view, rangedS) < sinceS(view, view.fireControl.firedTick);
  return (!isSinceShot || isStale) && firstOf(RANGING, view, post);
};

const solve: Rule = (view, post) => {
  const { tdc, solution } = view.fireControl;
  if (ageS(view, targetObservations(view)[0].timeS) < FIRST_LEG_S) {
    return `Let her bearings build on the TMA plot. ${FASTER}`;
  }
  const isPoor =
    (tdc.target.speedMps === 0 && !isHulk(view)) || meanErrorDeg(tmaFit(view)) > FAIR_FIT_DEG;
  if (DIFFICULTIES[view.difficulty].autoSolve !== 'full') {
    const where = post === 'fire-control' ? 'Crank' : 'At fire control {go-fire-control}, crank';
    return isPoor && `${where} speed and course until the curve lies on the dots.`;
  }
  const isOutdated = solution !== null && solution.timeS < (lastRangeS(view) ?? 0);
  const isDue = isOutdated || (isPoor && ageS(view, solution?.timeS) > SOLVED_S);
  if (!isDue) return false;
  return can('auto-solve', view)
    ? 'Ask for a solution {auto-solve}, or crank the TDC yourself.'
    : `Let her bearings build on the TMA plot. ${FASTER}`;
};

/** By eye, she has no bow wave. */
function isHulk(view: View): boolean {
  const ship = shipInSight(view, view.sonar.dialBearingDeg, OPTICS.stadimeterWithinDeg);
  return ship !== undefined && areScrewsStill(ship.speedMps);
}

const allowForHulk: Rule = (view) => {
  if (!isHulk(view)) return false;
  const isSetForHoming = view.boat.tubes.some(({ chosen }) => chosen === 'homing');
  if (isSetForHoming && can('change-fish', view))
    return 'She has stopped, and a homing fish cannot hear her. Load straight-runners {change-fish}.';
  const isSetMoving = view.fireControl.tdc.target.speedMps > knotsToMps(SEEKER.slowestKt);
  return isSetMoving && "She lies stopped. Crank the TDC's speed down to 0.";
};

const comeUpToFire: Rule = (view, post) => {
  const { boat } = view;
  const isTooDeep = boat.depthM > TORPEDOES[boat.tubes[leadingTube(view)].type].deepestLaunchM;
  return isTooDeep && (comeUp(view, post) || `Coming up to fire. ${FASTER}`);
};

const fire: Rule = (view) => {
  if (!isTimeToFire(view)) return false;
  return whyUnavailable(actionById('salvo'), view) ?? 'The solution lamp is lit. Fire {salvo}.';
};

const lowerScope: Rule = (view) =>
  view.boat.masts.scope.raised &&
  isEscortInSight(view) &&
  (exposure(view) ?? 0) > 0 &&
  !isTimeToFire(view) &&
  'We have her range, and an escort could see the scope. Lower it {scope}.';

const close: Rule = (view) => {
  const { boat } = view;
  const { flaw } = leadingSolution(view);
  if (flaw === 'too-close') return 'She is inside the arming distance. Let her draw off.';
  const state = flaw === null ? 'Still a long shot' : 'No shot yet';
  const { target } = view.fireControl.tdc;
  const pace = paceToMeet(view, target);
  // In reach, quiet matters more than speed.
  const needsHalf = flaw !== null && pace === 'half';
  if (!needsHalf && TELEGRAPH_KT[boat.telegraph] > TELEGRAPH_KT.slow)
    return `${state}, and speed is noise. Ring down to SLOW {engine-down}.`;
  const isSteerable = needsHalf || pace === 'slow';
  const advice = isSteerable
    ? headOff(view, target, `${state}. By the TDC`)
    : flaw !== null && giveUp(view);
  if (advice) return advice;
  if (boat.telegraph === 'stop') return `${state}. Get under way {engine-up}.`;
  if (isDrawingAway(boat, target)) return `${state}, and she is drawing away. ${RUN_ON_HINT}`;
  return `${state}. Let the range close. ${RUN_ON_HINT}`;
};

const STEPS: readonly Rule[] = [
  (view) =>
    sinceS(view, view.fireControl.firedTick) < LONGEST_RUN_S &&
    `Our fish may still be running. Wait for them. ${FASTER}`,
  takeRange,
  lowerScope,
  solve,
  allowForHulk,
  comeUpToFire,
  fire,
  close,
];

/** How to sink the target that sonar is tracking. */
export const ATTACKING: readonly Rule[] = [
  (view, post) => trackedTarget(view) !== undefined && firstOf(STEPS, view, post),
];
