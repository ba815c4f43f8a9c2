import { separationDeg } from '../../core/angles';
import { torpedoesLeft, type Telegraph } from '../../core/boat';
import { horizontalRangeM, pointAt, targetAngleDeg } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import { TELEGRAPH_KT } from '../../core/tuning/boat';
import { knotsToMps } from '../../core/units';
import type { TargetEstimate } from '../../stations/fire-control/tdc';
import { cutOffCourseDeg, reportedConvoy } from '../../stations/plot/reported';
import type { View } from '../../stations/state';
import type { AceState } from './aceState';
import { meanCourseDeg, sightedTarget } from './looks';
import { NEAR_DB, nowS } from './situation';
import { heldTarget, plottedTarget, type Targeting } from './targeting';

const LEG_S = 150;
/** The two legs lie this far to each side of the line of sight. */
const LEG_DEG = 55;
/** He believes a solution once the range is known to within this share of it. */
const RANGE_DOUBT_SHARE = 0.6;
/** He makes for a place this far off her track, from which to fire on her beam. */
const STAND_OFF_M = 700;
const HULK_RANGE_M = 1200;
/** He will not chase a ship for longer than this, nor hurry inside this range. */
const LONGEST_CHASE_S = 2400;
const CREEP_WITHIN_M = 1800;
/** A ship that he cannot overhaul is still worth a homing fish inside this range. */
const LONG_SHOT_M = 3000;
/** He allows for being this much slower than SLOW, since she may zig away. */
const IN_HAND_SHARE = 0.55;

/** Away from a ship, with her just clear of the baffles. */
export const OPENING_DEG = 140;

export interface Approach {
  courseDeg: number;
  telegraph: Telegraph;
}

function solvedByEar(view: View, targeting: Targeting): TargetEstimate | null {
  const { solution } = targeting;
  if (solution === null || solution.ambiguous) return null;
  const isSolved = solution.rangeHighM - solution.rangeLowM < RANGE_DOUBT_SHARE * solution.rangeM;
  return isSolved ? plottedTarget(view, targeting) : null;
}

export const targetOf = (view: View, ace: AceState): TargetEstimate | null =>
  sightedTarget(view, ace) ?? solvedByEar(view, ace.targeting);

const speedAt = (telegraph: Telegraph): number => knotsToMps(TELEGRAPH_KT[telegraph]);

/** He hurries to his firing place unless he has time in hand. */
function meet({ boat }: View, target: TargetEstimate): Approach {
  const side = targetAngleDeg(boat, target) < 0 ? -90 : 90;
  const offM = target.speedMps === 0 ? HULK_RANGE_M : STAND_OFF_M;
  const goal = { ...target, ...pointAt(target, target.headingDeg + side, offM) };
  const isNear = horizontalRangeM(boat, target) < CREEP_WITHIN_M;
  const runS = solveIntercept(boat, goal, IN_HAND_SHARE * speedAt('slow'))?.runS ?? Infinity;
  const telegraph = runS < LONGEST_CHASE_S / 2 || isNear ? 'slow' : 'half';
  const plannedMps = (isNear ? 1 : 0.8) * speedAt(telegraph);
  return { courseDeg: cutOffCourseDeg(boat, goal, plannedMps), telegraph };
}

/** She is still coming, or else is slow enough to be overhauled. */
export function canReach({ boat }: View, target: TargetEstimate): boolean {
  const runS = solveIntercept(boat, target, speedAt('half'))?.runS ?? Infinity;
  const offBowDeg = Math.abs(targetAngleDeg(boat, target));
  const isComing = offBowDeg < 80 && target.speedMps > 0;
  const hasShot = offBowDeg < 120 || torpedoesLeft(boat, 'homing') > 0;
  return (
    runS < LONGEST_CHASE_S || isComing || (hasShot && horizontalRangeM(boat, target) < LONG_SHOT_M)
  );
}

/** Far off, he goes by the mean of her zig-zag rather than by the leg that she is on. */
function onMeanCourse(view: View, ace: AceState, target: TargetEstimate): TargetEstimate {
  const meanDeg = meanCourseDeg(ace);
  const isFar = horizontalRangeM(view.boat, target) > LONG_SHOT_M;
  const isSameTrack = separationDeg(meanDeg, target.headingDeg) < 45;
  return isFar && isSameTrack ? { ...target, headingDeg: meanDeg } : target;
}

/** By Flag's report until he has a ship; by eye if he can see her, and otherwise by legs across her bearing. */
export function approachOf(view: View, ace: AceState): Approach {
  const { boat } = view;
  const target = targetOf(view, ace);
  if (target && canReach(view, target)) return meet(view, onMeanCourse(view, ace, target));
  const contact = heldTarget(view);
  if (contact !== undefined && target === null && contact.excessDb > NEAR_DB) {
    const isFirstLeg = Math.floor(nowS(view) / LEG_S) % 2 === 0;
    return { courseDeg: contact.bearingDeg + (isFirstLeg ? LEG_DEG : -LEG_DEG), telegraph: 'slow' };
  }
  const reported = reportedConvoy(view);
  if (reported && canReach(view, reported)) return meet(view, reported);
  // He opens out, so as to break off the sooner.
  if (contact === undefined) return { courseDeg: boat.headingDeg, telegraph: 'slow' };
  return { courseDeg: contact.bearingDeg + OPENING_DEG, telegraph: 'half' };
}
