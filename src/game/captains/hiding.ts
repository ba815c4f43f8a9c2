import { isDamaged, torpedoesLeft, type Telegraph } from '../../core/boat';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { knowsOfEscort } from '../../stations/conn/danger';
import { sinceS } from '../../stations/elapsed';
import type { View } from '../../stations/state';
import type { AceState } from './aceState';
import { approachOf } from './approach';
import { ESCAPE_DEG } from './attack';
import type { BoatSettings } from './conning';
import { underLayerM } from './evasion';
import { lastEnemyPing, loudest, nowS } from './situation';

/** A merchant this loud is about a mile off. */
const OVERHEAD_DB = { underLayer: 8, aboveLayer: 16 } as const;
const QUIET_S = 150;
const BOLD_HULL_PERCENT = 60;
/** He stays deep this long after firing, and this long after the hunt was last heard. */
const DEEP_AFTER_FIRING_S = 300;
export const DEEP_AFTER_HUNT_S = 90;
const DEEP_WHILE_DEAF_S = 420;
/** He clears a datum at FULL and then at HALF for these times, while his battery is above this. */
const SPRINT_S = 100;
const HURRY_S = 330;
const HURRY_PERCENT = 30;

/** A layer that passes no sound hides a sprint, and only distance beats a sonar lowered through it. */
function paceWhileHiding(view: View, ace: AceState): Telegraph {
  const { boat, water, difficulty } = view;
  if (boat.depthM <= water.layerDepthM || isDamaged(boat, 'leak')) return 'half';
  if (!DIFFICULTIES[difficulty].escortsDipSonar || boat.batteryPercent < HURRY_PERCENT)
    return 'slow';
  const datumAgeS =
    nowS(view) - Math.max(ace.targeting.firedAtS, ace.deepUntilS - DEEP_AFTER_HUNT_S);
  if (datumAgeS > HURRY_S) return 'slow';
  return datumAgeS > SPRINT_S ? 'half' : 'full';
}

/** Under the layer, clearing the datum, and silent unless there is work to do. */
export function lieLow(view: View, ace: AceState): BoatSettings {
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
  // Under a layer that passes no sound, silence says nothing, and he waits out the longest search.
  const deafS = DIFFICULTIES[view.difficulty].escortsDipSonar ? DEEP_WHILE_DEAF_S : 0;
  return nowS(view) < Math.max(ace.deepUntilS, ace.targeting.firedAtS + afterFiringS) + deafS;
}
