import { turnDeg } from '../../core/angles';
import { horizontalRangeM, pointAt, trueBearingDeg } from '../../core/geometry';
import { pathToHullM } from '../../core/hulls';
import { solveIntercept } from '../../core/intercept';
import { TORPEDOES } from '../../core/tuning/weapons';
import type { Moving } from '../beliefError';
import type { Shot } from './shot';

/** Everything that can put a fish off the course that would have met its target. */
export type AimError = 'bearing' | 'speed' | 'course' | 'spread' | 'manoeuvre' | 'wire' | 'turn';

/** The course on which the fish was fired, and the one that it then made good before any homing. */
export const firedDeg = ({ from, aim }: Shot): number => trueBearingDeg(from, aim);
export const madeGoodDeg = ({ from, unguidedTo }: Shot): number => trueBearingDeg(from, unguidedTo);

/** A steady ship that goes from where the target was at launch to where she was at the pass. */
function targetMadeGood({ real, pass, firedS }: Shot): Moving {
  const runM = horizontalRangeM(real, pass.ship);
  if (runM === 0) return { ...real, speedMps: 0 };
  const speedMps = runM / (pass.timeS - firedS);
  return { ...real, headingDeg: trueBearingDeg(real, pass.ship), speedMps };
}

/** By how much a fish that ran straight on this course would have missed her side. */
export function straightMissM(shot: Shot, courseDeg: number): number {
  const { from, hull, speedMps } = shot;
  const { maxRunM } = TORPEDOES[shot.type];
  const target = targetMadeGood(shot);
  // Seen from her deck, the fish drifts astern by as far as she sails during its run.
  const sailedM = (target.speedMps * maxRunM) / speedMps;
  const to = pointAt(pointAt(from, courseDeg, maxRunM), target.headingDeg, -sailedM);
  return pathToHullM(from, to, target, hull);
}

function courseToMeetDeg({ from, speedMps }: Shot, target: Moving): number {
  return solveIntercept(from, target, speedMps)?.courseDeg ?? trueBearingDeg(from, target);
}

/**
 * How far each error alone turned the fish; positive to the right. Range is not among them, since
 * the lead on a steady ship is the same at any range.
 */
function errorsDeg(shot: Shot): Record<AimError, number> {
  const { real, believed } = shot;
  const turnFor = (mistake: Partial<Moving>): number =>
    turnDeg(courseToMeetDeg(shot, real), courseToMeetDeg(shot, { ...real, ...mistake }));
  // A TDC that has her stopped makes no use of her course.
  const courseDeg = believed.speedMps === 0 ? 0 : turnFor({ headingDeg: believed.headingDeg });
  const strayDeg = turnDeg(firedDeg(shot), madeGoodDeg(shot));
  return {
    bearing: turnFor({ eastM: believed.eastM, northM: believed.northM }),
    speed: turnFor({ speedMps: believed.speedMps }),
    course: courseDeg,
    spread: shot.spreadDeg,
    manoeuvre: -turnFor(targetMadeGood(shot)),
    wire: shot.wasSteered ? strayDeg : 0,
    turn: shot.wasSteered ? 0 : strayDeg,
  };
}

/**
 * The largest error, and the next if it is at least half as large. Errors can cancel, so only
 * those count that lie on the side to which the fish went wide.
 */
export function mainAimErrors(shot: Shot): AimError[] {
  const rightDeg = courseToMeetDeg(shot, targetMadeGood(shot));
  const side = Math.sign(turnDeg(rightDeg, madeGoodDeg(shot)));
  const [largest, next] = Object.entries(errorsDeg(shot))
    .map(([error, angleDeg]) => ({ error: error as AimError, sizeDeg: side * angleDeg }))
    .sort((first, second) => second.sizeDeg - first.sizeDeg);
  return next.sizeDeg > largest.sizeDeg / 2 ? [largest.error, next.error] : [largest.error];
}
