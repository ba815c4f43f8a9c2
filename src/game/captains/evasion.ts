import { turnDeg } from '../../core/angles';
import { DEPTH } from '../../core/tuning/boat';
import type { Command } from '../../stations/commands';
import type { View } from '../../stations/state';
import { commandsFor } from './conning';
import { lastAttack, LONG_AGO_S, nowS, type Warning } from './situation';

/** What the ace remembers of the hunt for him. */
export interface Evasion {
  /** The dodge in progress, and the warning that began it. */
  dodge: { warnedAtS: number; courseDeg: number; depthM: number; decoyAtS: number | null } | null;
}

const DODGE_S = 75;
/** A noisemaker is held back until a fish is near, so that it is still alive when that arrives. */
const DECOY_AFTER_S = 12;
const UNDER_LAYER_M = 45;
const DEEP_M = 220;

export function createEvasion(): Evasion {
  return { dodge: null };
}

export const underLayerM = (view: View): number =>
  Math.min(DEEP_M, view.water.layerDepthM + UNDER_LAYER_M);

/** Across the line of the threat, by the shorter turn. */
function acrossDeg({ boat }: View, threat: Warning): number {
  return threat.bearingDeg + (turnDeg(threat.bearingDeg, boat.headingDeg) < 0 ? -100 : 100);
}

function beginDodge(
  view: View,
  evasion: Evasion,
  threat: Warning | null,
  depthM: number,
  decoyInS: number,
): void {
  if (threat === null || threat.atS <= (evasion.dodge?.warnedAtS ?? LONG_AGO_S)) return;
  const courseDeg = acrossDeg(view, threat);
  evasion.dodge = { warnedAtS: threat.atS, courseDeg, depthM, decoyAtS: threat.atS + decoyInS };
}

/** A seeker is all but deaf through the layer. */
function acrossLayerM(view: View): number {
  const { layerDepthM } = view.water;
  const overLayerM = Math.max(DEPTH.periscopeM, layerDepthM - UNDER_LAYER_M);
  return view.boat.depthM > layerDepthM ? overLayerM : underLayerM(view);
}

/** Charges are set for the depth at which she was last held. */
function anotherDepthM(view: View): number {
  return view.boat.depthM < (underLayerM(view) + DEEP_M) / 2 ? DEEP_M : underLayerM(view);
}

/** A sprint across the attack and out of its depth, behind a noisemaker. Null if none is on. */
export function dodge(view: View, evasion: Evasion): Command[] | null {
  beginDodge(view, evasion, lastAttack(view, 'torpedo'), acrossLayerM(view), DECOY_AFTER_S);
  beginDodge(view, evasion, lastAttack(view, 'run'), anotherDepthM(view), 0);
  const { dodge: plan } = evasion;
  if (plan === null || nowS(view) - plan.warnedAtS > DODGE_S) return null;

  const commands = commandsFor(view, {
    courseDeg: plan.courseDeg,
    telegraph: 'full',
    depthM: plan.depthM,
  });
  if (plan.decoyAtS !== null && nowS(view) >= plan.decoyAtS && view.boat.noisemakers > 0) {
    plan.decoyAtS = null;
    commands.push({ kind: 'noisemaker' });
  }
  return commands;
}
