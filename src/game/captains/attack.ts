import { separationDeg } from '../../core/angles';
import type { TorpedoType } from '../../core/boat';
import { horizontalRangeM, targetAngleDeg, trueBearingDeg } from '../../core/geometry';
import { solveIntercept, type Intercept } from '../../core/intercept';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { TDC_DEFAULTS } from '../../core/tuning/stations';
import { TORPEDOES } from '../../core/tuning/weapons';
import { knotsToMps } from '../../core/units';
import type { Command } from '../../stations/commands';
import { whyHunted } from '../../stations/conn/danger';
import { hullArcDeg, leadDoubtDeg } from '../../stations/fire-control/fan';
import { isDrawingAway, type TargetEstimate } from '../../stations/fire-control/tdc';
import type { View } from '../../stations/state';
import type { AceState } from './aceState';
import { targetOf } from './approach';
import { loadTubes } from './conning';
import { isEscortNear, sightedTarget, sightingAgeS } from './looks';
import { readyTubes, shoot } from './shooting';
import { nowS } from './situation';
import { heldTarget, quarryOf } from './targeting';

const BETWEEN_SALVOS_S = 150;
/** The runs that he waits for, and those that he takes when it is now or never. */
const GOOD_RUN_M = { straight: 1300, homing: 3400 } as const;
const LONGEST_RUN_M = { straight: 2400, homing: 4800 } as const;
/** Finer than this on her bow or stern, a straight-runner has little to hit and may not fire. */
const FINEST_TRACK_DEG = 35;
/** He fires straight-runners only when her hull covers this much of his doubt. */
const DOUBT_COVERED = 0.6;
const SUBMARINE_RUN_DEPTH_M = 60;
const ESCAPE_DEG = 125;
/** A look older than this may have missed a zig. */
const FRESH_LOOK_S = 6;
const AGREES_DEG = 3;
const OVERHAULED_KT = 6;

function isGoodAngle({ courseDeg }: Intercept, target: TargetEstimate): boolean {
  const trackDeg = separationDeg(courseDeg, target.headingDeg);
  return trackDeg > FINEST_TRACK_DEG && trackDeg < 180 - FINEST_TRACK_DEG;
}

/** She is past his beam and out of reach, or showing him her stern, and too fast to be overhauled. */
function isSlippingAway({ boat }: View, target: TargetEstimate): boolean {
  const offBowDeg = Math.abs(targetAngleDeg(boat, target));
  const isFar = horizontalRangeM(boat, target) > LONGEST_RUN_M.straight;
  return target.speedMps > knotsToMps(OVERHAULED_KT) && offBowDeg > (isFar ? 75 : 125);
}

/** An estimate is fired on only while his eye or his ear still bears it out. */
function isBorneOut(view: View, ace: AceState, target: TargetEstimate): boolean {
  if (sightingAgeS(view, ace) < FRESH_LOOK_S) return true;
  const contact = heldTarget(view);
  return (
    contact !== undefined &&
    separationDeg(contact.bearingDeg, trueBearingDeg(view.boat, target)) < AGREES_DEG
  );
}

/** Homing fish are for what a straight-runner cannot reach: warships, long shots, and shots from deep. */
export function chooseFish(view: View, ace: AceState, isHiding: boolean): Command[] {
  const target = targetOf(view, ace);
  const isMerchant = quarryOf(view) === 'merchant';
  const isSlipping = target !== null && isSlippingAway(view, target);
  // An escort that can follow him under the layer is better attacked past from a distance.
  const standsOff = DIFFICULTIES[view.difficulty].escortsDipSonar && ace.escortRangeM !== null;
  const type =
    target?.speedMps !== 0 && (!isMerchant || isSlipping || isHiding || standsOff)
      ? 'homing'
      : 'straight';
  return loadTubes(view, [type, type]);
}

function isSureEnough(
  view: View,
  ace: AceState,
  target: TargetEstimate,
  intercept: Intercept,
): boolean {
  if (!isGoodAngle(intercept, target)) return false;
  const { solution } = ace.targeting;
  if (sightedTarget(view, ace)) return sightingAgeS(view, ace) < FRESH_LOOK_S;
  const doubtDeg = (solution && leadDoubtDeg(view, solution, 'straight')) ?? Infinity;
  return hullArcDeg(view.boat, target, intercept) > DOUBT_COVERED * 2 * doubtDeg;
}

function fire(view: View, ace: AceState, target: TargetEstimate, type: TorpedoType): Command[] {
  const intercept = solveIntercept(view.boat, target, TORPEDOES[type].speedMps);
  const tubes = readyTubes(view, type);
  if (!intercept || tubes.length === 0) return [];
  const isStopped = target.speedMps === 0;
  const isPressed =
    whyHunted(view) !== null ||
    isEscortNear(view, ace) ||
    isDrawingAway(view.boat, target) ||
    isStopped;
  if (intercept.runM > (isPressed ? LONGEST_RUN_M : GOOD_RUN_M)[type]) return [];
  if (type === 'straight' ? !isSureEnough(view, ace, target, intercept) : isStopped) return [];
  const isSubmarine = heldTarget(view)?.sound === 'submarine';
  const runDepthM = isSubmarine ? SUBMARINE_RUN_DEPTH_M : TDC_DEFAULTS.runDepthM;
  const isOneEnough = isSubmarine || isStopped;
  return shoot(view, target, intercept, isOneEnough ? tubes.slice(0, 1) : tubes, runDepthM);
}

export function attack(view: View, ace: AceState): Command[] {
  const target = targetOf(view, ace);
  if (!target || nowS(view) - ace.targeting.firedAtS < BETWEEN_SALVOS_S) return [];
  if (!isBorneOut(view, ace, target)) return [];
  const straight = fire(view, ace, target, 'straight');
  const commands = straight.length > 0 ? straight : fire(view, ace, target, 'homing');
  if (commands.length === 0) return [];
  ace.targeting.firedAtS = nowS(view);
  ace.sighting = null;
  ace.escapeDeg = trueBearingDeg(view.boat, target) + ESCAPE_DEG;
  return commands;
}
