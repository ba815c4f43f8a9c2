import { isDamaged, torpedoesLeft, type Telegraph } from '../../core/boat';
import { DEPTH } from '../../core/tuning/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import type { Command } from '../../stations/commands';
import { knowsOfEscort } from '../../stations/conn/danger';
import { sinceS } from '../../stations/elapsed';
import { reportedConvoy } from '../../stations/plot/reported';
import { canCopyFlag } from '../../stations/radio/duties';
import type { View } from '../../stations/state';
import { createAceState, type AceState } from './aceState';
import { approachOf, canReach, OPENING_DEG, targetOf } from './approach';
import { attack, chooseFish, ESCAPE_DEG } from './attack';
import { reservePercent, wantsSnorkel } from './breathing';
import type { Captain } from './captain';
import { commandsFor, ifPossible, isUnarmed, type BoatSettings } from './conning';
import { dodge, isHunted, underLayerM } from './evasion';
import { isEscortNear, keepNotes, sightedTarget, takeLook, wantsLook } from './looks';
import { lastEnemyPing, loudest, NEAR_DB, nowS } from './situation';
import { workPlot, workSonar } from './targeting';

const SOLVE_EVERY_S = 20;
/** He gives a convoy up after this long with no ship that he could reach. */
const GIVES_UP_S = 120;
/** A merchant this loud is about a mile off. */
const OVERHEAD_DB = { underLayer: 8, aboveLayer: 16 } as const;
const QUIET_S = 150;
const BOLD_HULL_PERCENT = 60;
/** He stays deep this long after firing, and this long after the hunt was last heard. */
const DEEP_AFTER_FIRING_S = 300;
const DEEP_AFTER_HUNT_S = 90;
const DEEP_WHILE_DEAF_S = 420;
/** He clears a datum at FULL and then at HALF for these times, while his battery is above this. */
const SPRINT_S = 100;
const HURRY_S = 330;
const HURRY_PERCENT = 30;
/** With less in hand than this he does not begin an attack, but draws off to charge. */
const FIT_PERCENT = 35;
const READY_PERCENT = 55;
/** With less air than this he no longer even dodges. */
const GASPING_PERCENT = 4;

function stalk(view: View, ace: AceState): BoatSettings {
  const look = { depthM: DEPTH.periscopeM, scope: wantsLook(view, ace) };
  const threat = loudest(view);
  if (threat && threat.excessDb > NEAR_DB && reservePercent(view) < FIT_PERCENT)
    return { ...look, courseDeg: threat.bearingDeg + OPENING_DEG, telegraph: 'slow' };
  const { courseDeg, telegraph } = approachOf(view, ace);
  // At HALF his scope would throw a feather.
  return { ...look, courseDeg, telegraph: isEscortNear(view, ace) ? 'slow' : telegraph };
}

/** A layer that passes no sound hides a sprint, and only distance beats a sonar lowered through it. */
function paceWhileHiding(view: View, ace: AceState): Telegraph {
  const { boat, weather, difficulty } = view;
  if (boat.depthM <= weather.layerDepthM || isDamaged(boat, 'leak')) return 'half';
  if (DIFFICULTIES[difficulty].layerPasses > 0 || boat.batteryPercent < HURRY_PERCENT)
    return 'slow';
  const datumAgeS =
    nowS(view) - Math.max(ace.targeting.firedAtS, ace.deepUntilS - DEEP_AFTER_HUNT_S);
  if (datumAgeS > HURRY_S) return 'slow';
  return datumAgeS > SPRINT_S ? 'half' : 'full';
}

/** Under the layer, clearing the datum, and silent unless there is work to do. */
function lieLow(view: View, ace: AceState): BoatSettings {
  const { boat } = view;
  const ping = lastEnemyPing(view);
  const isPinged = ping !== null && nowS(view) - ping.atS < DEEP_AFTER_HUNT_S;
  if (isPinged) ace.escapeDeg = ping.bearingDeg + ESCAPE_DEG;
  const isBusy = boat.faults.length > 0 || boat.tubes.some((tube) => tube.reloadLeftS > 0);
  // Hearing nothing, he may be under a layer that hides the hunt from him.
  const isBlind = isPinged || loudest(view) === undefined;
  return {
    courseDeg: isBlind ? ace.escapeDeg : approachOf(view, ace).courseDeg,
    telegraph: paceWhileHiding(view, ace),
    depthM: underLayerM(view),
    silent: !isBusy,
  };
}

function dealWithFlag(view: View, ace: AceState): Command[] {
  const [target, reported] = [targetOf(view, ace), reportedConvoy(view)];
  const isHopeful =
    reported === null || [target, reported].some((each) => each && canReach(view, each));
  if (isHopeful) ace.hopefulAtS = nowS(view);
  const isHopeless = nowS(view) - ace.hopefulAtS > GIVES_UP_S;
  const hasLooked = nowS(view) - ace.lookedAtS < GIVES_UP_S && canCopyFlag(view);
  const isDone = (isHopeless && hasLooked) || (isUnarmed(view) && reported !== null);
  // The next convoy sails as soon as this one is given up, so he charges first.
  const isReady = !ace.snorkelling && reservePercent(view) > READY_PERCENT;
  return ifPossible(view, { kind: isDone && isReady ? 'break-off' : 'take-stores' });
}

/** The convoy is overhead, and no escort has attacked lately: worth coming up through a search for. */
function hasOpening(view: View, ace: AceState): boolean {
  const { boat, weather, sonar } = view;
  const loudDb =
    boat.depthM > weather.layerDepthM ? OVERHEAD_DB.underLayer : OVERHEAD_DB.aboveLayer;
  const isQuiet = Object.values(sonar.attacks).every(
    (heard) => sinceS(view, heard?.tick) > QUIET_S,
  );
  const isArmed =
    torpedoesLeft(boat, 'straight') > 0 && nowS(view) - ace.targeting.firedAtS > QUIET_S;
  const isBold =
    !DIFFICULTIES[view.difficulty].escortsDipSonar && boat.hullPercent > BOLD_HULL_PERCENT;
  return isBold && isQuiet && isArmed && (loudest(view, 'merchant')?.excessDb ?? 0) > loudDb;
}

function isLyingLow(view: View, ace: AceState): boolean {
  if (hasOpening(view, ace)) return false;
  const afterFiringS = knowsOfEscort(view) ? DEEP_AFTER_FIRING_S : 0;
  // Under a layer that passes no sound, silence says nothing, and he waits out the longest search.
  const deafS = DIFFICULTIES[view.difficulty].layerPasses === 0 ? DEEP_WHILE_DEAF_S : 0;
  return nowS(view) < Math.max(ace.deepUntilS, ace.targeting.firedAtS + afterFiringS) + deafS;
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

  const lyingLow = isLyingLow(view, ace);
  if (wantsSnorkel(view, ace, lyingLow))
    return commandsFor(view, { ...stalk(view, ace), snorkel: true });
  return commandsFor(view, lyingLow ? lieLow(view, ace) : stalk(view, ace));
}

/**
 * Cuts the convoy off, solves by eye and ear, and fires straight-runners from close on a ship's beam.
 * Then he goes under the layer, and comes back for the cripples.
 */
export function createAce(): Captain {
  const ace = createAceState();
  return (view) => {
    const { targeting } = ace;
    keepNotes(view, ace);
    const listening = workSonar(view, targeting);
    if (!sightedTarget(view, ace)) workPlot(view, targeting, SOLVE_EVERY_S);
    else targeting.solution = null;
    return [
      ...listening,
      ...takeLook(view, ace),
      ...attack(view, ace),
      ...chooseFish(view, ace, isLyingLow(view, ace)),
      ...dealWithFlag(view, ace),
      ...handleBoat(view, ace),
    ];
  };
}
