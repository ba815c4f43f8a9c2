import { isDamaged, torpedoesLeft, type Telegraph } from '../../core/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { knowsOfEscort } from '../../stations/conn/danger';
import { sinceS } from '../../stations/elapsed';
import { forecastOf } from '../../stations/sonar/forecast';
import type { View } from '../../stations/state';
import type { AceState } from './aceState';
import { approachOf } from './approach';
import type { BoatSettings } from './conning';
import { lastEnemyPing, loudest, nowS } from './situation';

/** A merchant this loud is about a mile off. */
const OVERHEAD_DB = { underLayer: 10, aboveLayer: 14 } as const;
const QUIET_S = 150;
const BOLD_HULL_PERCENT = 60;
/** He stays deep this long after firing, and this long after the hunt was last heard. */
const DEEP_AFTER_FIRING_S = 300;
export const DEEP_AFTER_HUNT_S = 90;
/** Out of the surface duct he can hardly hear a search, so he waits longer for it to end. */
const DEEP_WHILE_DEAF_S = 120;
/** He clears a datum at HALF for this long, while his battery is above this. */
const HURRY_S = 200;
const HURRY_PERCENT = 30;
const NEAR_DEPTH_M = 60;
const ESCORT_CLOSE_DB = 16;
/** Nearly stern-on, he returns the least echo and still hears her. */
const STERN_ON_DEG = 152;

/** He hurries to his depth and off the datum until an escort is heard near, and then he creeps. */
function paceWhileHiding(view: View, ace: AceState, depthM: number): Telegraph {
  const { boat } = view;
  if (isDamaged(boat, 'leak') || depthM - boat.depthM > NEAR_DEPTH_M) return 'half';
  const isEscortClose = (loudest(view, 'warship')?.excessDb ?? 0) > ESCORT_CLOSE_DB;
  const isClearing = nowS(view) - ace.targeting.firedAtS < HURRY_S && !isEscortClose;
  return isClearing && boat.batteryPercent > HURRY_PERCENT ? 'half' : 'slow';
}

/** At the best depth to hide, clearing the datum, and silent unless there is work to do. */
export function lieLow(view: View, ace: AceState): BoatSettings {
  const { boat } = view;
  const ping = lastEnemyPing(view);
  const isPinged = ping !== null && nowS(view) - ping.atS < DEEP_AFTER_HUNT_S;
  if (isPinged) ace.escapeDeg = ping.bearingDeg + STERN_ON_DEG;
  const isBusy = boat.faults.length > 0 || boat.tubes.some((tube) => tube.reloadLeftS > 0);
  const depthM = forecastOf(view).hideDepthM();
  // Hearing nothing, he may be under a layer that hides the hunt from him.
  const isBlind = isPinged || loudest(view) === undefined;
  return {
    courseDeg: isBlind ? ace.escapeDeg : approachOf(view, ace).courseDeg,
    telegraph: paceWhileHiding(view, ace, depthM),
    depthM,
    silent: !isBusy,
  };
}

/** The convoy is overhead, and no escort has attacked lately: worth coming up through a search for. */
function hasOpening(view: View, ace: AceState): boolean {
  const { boat, water, sonar } = view;
  const loudDb = boat.depthM > water.layerDepthM ? OVERHEAD_DB.underLayer : OVERHEAD_DB.aboveLayer;
  const isQuiet = Object.values(sonar.attacks).every(
    (heard) => sinceS(view, heard?.tick) > QUIET_S,
  );
  const isArmed =
    torpedoesLeft(boat, 'straight') > 0 && nowS(view) - ace.targeting.firedAtS > QUIET_S;
  const isBold =
    !DIFFICULTIES[view.difficulty].escortsDipSonar && boat.hullPercent > BOLD_HULL_PERCENT;
  return isBold && isQuiet && isArmed && (loudest(view, 'merchant')?.excessDb ?? 0) > loudDb;
}

export function isLyingLow(view: View, ace: AceState): boolean {
  if (hasOpening(view, ace)) return false;
  const afterFiringS = knowsOfEscort(view) ? DEEP_AFTER_FIRING_S : 0;
  const deafS = view.boat.depthM > view.water.layerDepthM ? DEEP_WHILE_DEAF_S : 0;
  return nowS(view) < Math.max(ace.deepUntilS, ace.targeting.firedAtS + afterFiringS) + deafS;
}
