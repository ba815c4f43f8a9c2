import { separationDeg } from '../../core/angles';
import { isDamaged } from '../../core/boat';
import { trueBearingDeg } from '../../core/geometry';
import { solveIntercept } from '../../core/intercept';
import { DEPTH, TELEGRAPH_KT } from '../../core/tuning/boat';
import { knotsToMps } from '../../core/units';
import type { Command } from '../../stations/commands';
import type { View } from '../../stations/state';
import type { Captain } from './captain';
import { commandsFor, type BoatSettings } from './conning';
import { createEvasion, dodge, isHunted, underLayerM, type Evasion } from './evasion';
import {
  createTargeting,
  heldTarget,
  plottedTarget,
  shoot,
  workPlot,
  workSonar,
  type Targeting,
} from './targeting';
import { nowS, lastEnemyPing, LONG_AGO_S, loudest, reportedConvoy } from './situation';

interface AceState {
  targeting: Targeting;
  evasion: Evasion;
  deepUntilS: number;
  /** Away from where he last fired, across the line that the escort will come down. */
  escapeDeg: number;
  lookedAtS: number;
  snorkelling: boolean;
}

const LEG_S = 150;
/** The two legs lie this far to each side of the line of sight. */
const LEG_DEG = 55;
const ESCAPE_DEG = 110;
const SOLVE_EVERY_S = 30;
/** He fires once the range is known to within this share of it, and the run is short enough. */
const RANGE_DOUBT_SHARE = 0.6;
const LONGEST_RUN_M = 3400;
/** With an escort near, he takes a longer shot rather than wait to be found. */
const PRESSED_RUN_M = 4600;
const BETWEEN_SALVOS_S = 150;
const LOOK_EVERY_S = 50;
/** A look that has found nothing in this long is given up. */
const LOOK_S = 4;
/** He stays deep this long after firing, and this long after the hunt was last heard. */
const DEEP_AFTER_FIRING_S = 420;
const DEEP_AFTER_HUNT_S = 90;
/** He snorkels below the first level when it is quiet, and below the second whatever the risk. */
const LOW_PERCENT = 60;
const DESPERATE_PERCENT = 22;
/** With less air than this he no longer even dodges. */
const GASPING_PERCENT = 14;
const CHARGED_PERCENT = 95;
/** A contact this loud is near enough to see a snorkel, or soon to gain an echo. */
const NEAR_DB = 9;

function wantsSnorkel(view: View, ace: AceState, lyingLow: boolean): boolean {
  const levelPercent = Math.min(view.boat.batteryPercent, view.boat.oxygenPercent);
  const isSafe = !lyingLow && (loudest(view)?.excessDb ?? 0) < NEAR_DB;
  const enoughPercent = isSafe ? CHARGED_PERCENT : LOW_PERCENT;
  const startPercent = isSafe ? LOW_PERCENT : DESPERATE_PERCENT;
  ace.snorkelling = levelPercent < (ace.snorkelling ? enoughPercent : startPercent);
  return ace.snorkelling;
}

function isSolved({ solution }: Targeting): boolean {
  if (solution === null || solution.ambiguous) return false;
  return solution.rangeHighM - solution.rangeLowM < RANGE_DOUBT_SHARE * solution.rangeM;
}

/** Legs across the line of sight until he has a solution, and then the course that meets her. */
function approachCourseDeg(view: View, { targeting }: AceState): number {
  const { boat } = view;
  const contact = heldTarget(view);
  if (contact !== undefined && !isSolved(targeting)) {
    return contact.bearingDeg + (Math.floor(nowS(view) / LEG_S) % 2 === 0 ? LEG_DEG : -LEG_DEG);
  }
  const target = plottedTarget(view, targeting) ?? reportedConvoy(view);
  if (target === null) return boat.headingDeg;
  const intercept = solveIntercept(boat, target, knotsToMps(TELEGRAPH_KT.slow));
  return intercept?.courseDeg ?? trueBearingDeg(boat, target);
}

/** A few seconds of scope, for one stadimeter range on the target. */
function takeLook(view: View, ace: AceState): Command[] {
  const contact = heldTarget(view);
  const seen = view.periscope.optics?.ships.find(
    ({ bearingDeg, shipClass, sinking }) =>
      contact !== undefined &&
      separationDeg(bearingDeg, contact.bearingDeg) < 1 &&
      sinking === 0 &&
      (shipClass === 'freighter' || shipClass === 'tanker'),
  );
  if (seen === undefined) return [];
  ace.lookedAtS = nowS(view);
  return [{ kind: 'train-scope', bearingDeg: seen.bearingDeg }, { kind: 'scope-mark' }];
}

function wantsLook(view: View, ace: AceState): boolean {
  const overdueS = nowS(view) - ace.lookedAtS - LOOK_EVERY_S;
  if (overdueS > LOOK_S) ace.lookedAtS = nowS(view);
  return overdueS >= 0 && heldTarget(view) !== undefined;
}

function stalk(view: View, ace: AceState): BoatSettings {
  const courseDeg = approachCourseDeg(view, ace);
  return { courseDeg, telegraph: 'slow', depthM: DEPTH.periscopeM, scope: wantsLook(view, ace) };
}

/** Under the layer, clearing the datum, and silent unless there is work to do. */
function lieLow(view: View, ace: AceState): BoatSettings {
  const { boat } = view;
  const ping = lastEnemyPing(view);
  const pinged = ping !== null && nowS(view) - ping.atS < DEEP_AFTER_HUNT_S;
  const isBusy = boat.faults.length > 0 || boat.tubes.some((tube) => tube.reloadLeftS > 0);
  // Hearing nothing, he may be under a layer that hides the hunt from him, and so he hurries.
  const isDeaf = loudest(view) === undefined;
  const creeps = !isDeaf && boat.depthM > view.weather.layerDepthM && !isDamaged(boat, 'leak');
  const unhuntedDeg = isDeaf ? ace.escapeDeg : approachCourseDeg(view, ace);
  return {
    courseDeg: pinged ? ping.bearingDeg + ESCAPE_DEG : unhuntedDeg,
    telegraph: creeps ? 'slow' : 'half',
    depthM: underLayerM(view),
    silent: !isBusy,
  };
}

function attack(view: View, ace: AceState): Command[] {
  const { targeting } = ace;
  if (nowS(view) - targeting.firedAtS < BETWEEN_SALVOS_S || !isSolved(targeting)) return [];
  const isPressed = (loudest(view, 'warship')?.excessDb ?? 0) > NEAR_DB;
  const commands = shoot(view, targeting, isPressed ? PRESSED_RUN_M : LONGEST_RUN_M);
  if (commands.length > 0) ace.escapeDeg = view.sonar.dialBearingDeg + ESCAPE_DEG;
  return commands;
}

function handleBoat(view: View, ace: AceState): Command[] {
  const timeS = nowS(view);
  const dodging = dodge(view, ace.evasion);
  if (isHunted(view, ace.evasion) || dodging !== null) {
    ace.deepUntilS = Math.max(ace.deepUntilS, timeS + DEEP_AFTER_HUNT_S);
  }
  if (dodging !== null && view.boat.oxygenPercent > GASPING_PERCENT) return dodging;
  if (view.boat.batteryPercent === 0 && view.boat.depthM > DEPTH.periscopeM) {
    return view.boat.blowing ? [] : [{ kind: 'blow' }];
  }

  const lyingLow = timeS < Math.max(ace.deepUntilS, ace.targeting.firedAtS + DEEP_AFTER_FIRING_S);
  if (wantsSnorkel(view, ace, lyingLow))
    return commandsFor(view, { ...stalk(view, ace), snorkel: true });
  return commandsFor(view, lyingLow ? lieLow(view, ace) : stalk(view, ace));
}

/** Quiet: classifies, runs two legs, solves, fires, goes under the layer and slips away. */
export function createAce(): Captain {
  const ace: AceState = {
    targeting: createTargeting(),
    evasion: createEvasion(),
    deepUntilS: LONG_AGO_S,
    escapeDeg: 0,
    lookedAtS: LONG_AGO_S,
    snorkelling: false,
  };
  return (view) => {
    const listening = workSonar(view, ace.targeting);
    workPlot(view, ace.targeting, SOLVE_EVERY_S);
    return [...listening, ...takeLook(view, ace), ...attack(view, ace), ...handleBoat(view, ace)];
  };
}
